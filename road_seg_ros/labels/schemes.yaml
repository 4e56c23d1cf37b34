# How each data set numbers its labels: a label's value is its position. `void` is neither trained nor scored.
camvid11:
  names: [sky, building, pole, road, sidewalk, vegetation, sign, fence, vehicle, pedestrian, cyclist, void]

camvid32:
  names: [animal, archway, cyclist, bridge, building, car, cart, child,
          pole, fence, lane_marking, lane_marking, lettering, motorcycle, dynamic, parking_block,
          pedestrian, road, road_shoulder, sidewalk, traffic_sign, sky, suv, cone,
          traffic_light, train, tree, heavy_vehicle, tunnel, vegetation, void, wall]
  colours: [[64, 128, 64], [192, 0, 128], [0, 128, 192], [0, 128, 64],
            [128, 0, 0], [64, 0, 128], [64, 0, 192], [192, 128, 64],
            [192, 192, 128], [64, 64, 128], [128, 0, 192], [192, 0, 64],
            [128, 128, 64], [192, 0, 192], [128, 64, 64], [64, 192, 128],
            [64, 64, 0], [128, 64, 128], [128, 128, 192], [0, 0, 192],
            [192, 128, 128], [128, 128, 128], [64, 128, 192], [0, 0, 64],
            [0, 64, 64], [192, 64, 128], [128, 128, 0], [192, 128, 192],
            [64, 0, 64], [192, 192, 0], [0, 0, 0], [64, 192, 0]]

idda:
  names: [void, building, fence, object, pedestrian, pole, lane_marking, road, sidewalk, vegetation, vehicle, wall,
          traffic_sign, traffic_light, guard_rail, dynamic, bicycle, motorcycle, rider, terrain, sky, rail_track,
          ground, static]

# The shipped classes in their order, then the obstacles.
builtin:
  names: [sky, building, pole, road, sidewalk, vegetation, sign, fence, vehicle, pedestrian, cyclist, lane_marking,
          cone, box]
