<?xml version="1.0"?>
<package format="3">
  <name>road_seg_ros</name>
  <version>0.4.0</version>
  <description>Real-time road segmentation for ROS 2</description>
  <maintainer email="maintainers@users.noreply.roadsegros.example">road_seg_ros maintainers</maintainer>
  <license>Apache-2.0</license>

  <!-- The Python libraries come from pip: rosdep has no keys for several of them. See setup.py. -->
  <exec_depend>diagnostic_msgs</exec_depend>
  <exec_depend>geometry_msgs</exec_depend>
  <exec_depend>launch</exec_depend>
  <exec_depend>launch_ros</exec_depend>
  <exec_depend>nav_msgs</exec_depend>
  <exec_depend>rcl_interfaces</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>ros2launch</exec_depend>
  <exec_depend>rosgraph_msgs</exec_depend>
  <exec_depend>sensor_msgs</exec_depend>
  <exec_depend>std_msgs</exec_depend>
  <exec_depend>tf2_msgs</exec_depend>
  <exec_depend>vision_msgs</exec_depend>

  <test_depend>lifecycle_msgs</test_depend>
  <test_depend>python3-pytest</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
