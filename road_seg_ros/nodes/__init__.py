"""The ROS 2 nodes and their wiring. Nothing outside this package imports rclpy."""
