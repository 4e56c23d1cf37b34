<?xml version="1.0" encoding="UTF-8"?>
<!-- fastdds.xml for 4K frames, or for several raw cameras in one process. Load it in the driver and the nodes. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>camera_shm</transport_id>
      <type>SHM</type>
      <maxMessageSize>4194304</maxMessageSize>
      <segment_size>134217728</segment_size>
      <!-- The receiver's. A frame comes in pieces of 64 kB, and the default holds 512 of them. -->
      <port_queue_capacity>4096</port_queue_capacity>
    </transport_descriptor>
    <transport_descriptor>
      <transport_id>camera_udp</transport_id>
      <type>UDPv4</type>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="camera_frames" is_default_profile="true">
    <rtps>
      <userTransports>
        <transport_id>camera_shm</transport_id>
        <transport_id>camera_udp</transport_id>
      </userTransports>
      <useBuiltinTransports>false</useBuiltinTransports>
      <builtin>
        <discovery_config>
          <!-- A missed first announcement otherwise delays discovery by seconds. -->
          <leaseAnnouncement>
            <sec>0</sec>
            <nanosec>250000000</nanosec>
          </leaseAnnouncement>
        </discovery_config>
      </builtin>
    </rtps>
  </participant>
</profiles>
