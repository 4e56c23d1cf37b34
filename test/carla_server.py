"""A loopback server that speaks CARLA 0.9.16's protocol to the real client, and shows it the built-in drive.

It proves our use of the client library. It has no physics, traffic or real timing.
"""

import argparse
import json
import math
import os
import random
import socket
import struct
import threading
import time
from contextlib import suppress

import msgpack
import numpy as np

from road_seg_ros.labels import scheme_named
from road_seg_ros.sources.builtin import BuiltinDrive

RGB, SEMANTIC, WORLD = 13, 14, 17
INT, FLOAT, TEXT = 2, 3, 4
WORLD_STREAM = 1
VEHICLES = ("vehicle.lincoln.mkz_2020", "vehicle.audi.tt")
CAMERAS = {"sensor.camera.rgb": RGB, "sensor.camera.semantic_segmentation": SEMANTIC}
RENAMED = {"sign": "traffic_sign", "vehicle": "car", "cyclist": "rider", "cone": "static", "box": "dynamic"}
TAGS = np.array(
    [scheme_named("carla").names.index(RENAMED.get(name, name)) for name in scheme_named("builtin").names], np.uint8
)
NOWHERE = [[0.0] * 3] * 2


class RefusedError(Exception):
    pass


class Server:
    def __init__(self, options):
        self.options, self.lock = options, threading.RLock()
        self.episode, self.frame, self.seconds, self.map = random.getrandbits(30), 0, 0.0, "Town01"
        following = options.ticked_by_another or options.frozen
        self.settings = [
            following,
            False,
            [True, 0.05] if following else [False],
            True,
            0.01,
            10,
            0.0,
            True,
            3e3,
            2e3,
            True,
        ]
        self.weather, self.actors, self.listeners, self.last_id = [1.0] * 14, {}, {}, 10
        self.streams = socket.create_server(("127.0.0.1", 0))
        self.calls = socket.create_server(("127.0.0.1", options.port))
        self.drive = BuiltinDrive(options.seed)
        if options.hero:
            self.spawn_actor([1, VEHICLES[1], [["role_name", TEXT, "hero"]]], NOWHERE)
        self.publish_state()

    def publish_state(self):
        actors = {
            number: {"type": actor["description"][1], "parent": actor["parent"], "place": actor["place"]}
            | actor["keys"]
            for number, actor in self.actors.items()
        }
        state = {"actors": actors, "synchronous": self.settings[0], "step": self.settings[2], "weather": self.weather}
        with open(f"{self.options.state}.new", "w") as file:
            json.dump(state | {"map": self.map, "ever_spawned": self.last_id - 10}, file)
        os.replace(f"{self.options.state}.new", self.options.state)

    def run(self):
        for listener, serve in ((self.calls, self.answer_calls), (self.streams, self.add_listener)):
            threading.Thread(target=self.accept, args=(listener, serve), daemon=True).start()
        while os.getppid() != 1:
            time.sleep(0.05)
            with self.lock:
                if not self.settings[0] or self.options.ticked_by_another:
                    self.tick()

    def accept(self, listener, serve):
        while True:
            connection = listener.accept()[0]
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=serve, args=(connection,), daemon=True).start()

    def add_listener(self, connection):
        with suppress(OSError, struct.error):
            (stream,) = struct.unpack("<I", connection.recv(4, socket.MSG_WAITALL))
            with self.lock:
                self.listeners.setdefault(stream, []).append(connection)

    def answer_calls(self, connection):
        unpacker = msgpack.Unpacker()
        with suppress(OSError):
            while data := connection.recv(1 << 16):
                unpacker.feed(data)
                for *start, name, (_, *arguments) in unpacker:
                    with self.lock:
                        try:
                            value = getattr(self, name)(*arguments)
                            result = value if name == "apply_batch" else [[False] if value is None else [1, value]]
                        except RefusedError as error:
                            result = [[0, [str(error)]]]
                        if name != "tick_cue":
                            self.publish_state()
                    if len(start) == 2:
                        connection.sendall(msgpack.packb([1, start[1], None, result], use_single_float=False))

    def token(self, stream):
        return struct.pack("<IHBB4s12x", stream, self.streams.getsockname()[1], 1, 1, socket.inet_aton("127.0.0.1"))

    def send(self, stream, kind, body):
        message = struct.pack("<QQd6f", kind, self.frame, self.seconds, *[0] * 6) + body
        for connection in list(self.listeners.get(stream, [])):
            try:
                connection.sendall(struct.pack("<I", len(message)) + message)
            except OSError:
                self.listeners[stream].remove(connection)

    def tick(self):
        step = self.settings[2][-1] or 0.05
        self.frame, self.seconds = self.frame + 1, self.seconds + step
        (position, yaw), (later, later_yaw) = self.ego_at(self.seconds), self.ego_at(self.seconds + 0.001)
        motion = [*position, 0, yaw, 0, *(later - position) / 0.001, 0, 0, (later_yaw - yaw) / 0.001, 0, 0, 0]
        actors = b"".join(struct.pack("<IB15f54x", number, 1, *motion) for number in self.actors)
        self.send(WORLD_STREAM, WORLD, struct.pack("<Qdf3i4x", self.episode, time.time(), step, 0, 0, 0) + actors)
        cameras, views = [item for item in self.actors.items() if item[1]["description"][1] in CAMERAS], {}
        for number, camera in cameras[:: 1 if self.frame % 2 else -1]:  # real sensors keep no order
            keys, (location, rotation) = camera["keys"], camera["place"]
            lens = (int(keys["image_size_x"]), int(keys["image_size_y"])), float(keys["fov"]), location[2], -rotation[0]
            if lens not in views:
                views[lens] = BuiltinDrive(self.options.seed, lens[0], 20, None, *lens[1:])
                views[lens].street = self.drive.street
                views[lens] = views[lens].view(self.seconds)
            kind, bgra = CAMERAS[camera["description"][1]], np.zeros((*lens[0][::-1], 4), np.uint8)
            if kind == RGB:
                bgra[..., :3] = views[lens].rgb[..., ::-1]
            else:
                bgra[..., 2] = TAGS[views[lens].labels]
            self.send(number, kind, struct.pack("<IIf", *lens[0], lens[1]) + bgra.tobytes())

    def ego_at(self, seconds):
        """In CARLA's axes, where y is to the right."""
        position, rotation = self.drive.pose(seconds)
        return position * (1, -1, 0), -math.degrees(math.atan2(rotation[2, 1], rotation[2, 0]))

    # From here on, each method answers the call of its name.

    def version(self):
        return self.options.version

    def get_episode_info(self):
        return [self.episode, [self.token(WORLD_STREAM)]]

    def get_sensor_token(self, stream):
        return [self.token(stream)]

    def get_required_files(self, folder):
        return []

    def query_lights_state(self, endpoint):
        return []

    def get_episode_settings(self):
        return self.settings

    def set_episode_settings(self, settings):
        self.settings = settings
        return self.frame

    def tick_cue(self):
        self.tick()
        return self.frame

    def get_map_info(self):
        return [f"Carla/Maps/{self.map}", [[[10.0 * number, 0.0, 0.5], [0.0] * 3] for number in range(6)]]

    def get_map_data(self):
        return "<OpenDRIVE><header><geoReference>+lat_0=0 +lon_0=0</geoReference></header></OpenDRIVE>"

    def get_available_maps(self):
        return ["/Game/Carla/Maps/Town01", "/Game/Carla/Maps/Town02"]

    def load_new_episode(self, name, *_):
        self.map, self.episode, self.actors = name, self.episode + 1, {}

    def get_weather_parameters(self):
        return self.weather

    def set_weather_parameters(self, weather):
        self.weather = weather

    def get_actor_definitions(self):
        def key(name, kind, value):
            return [name, kind, value, [value], True, False]

        role = [key("role_name", TEXT, "none")]
        lens = [key("image_size_x", INT, "800"), key("image_size_y", INT, "600"), key("fov", FLOAT, "90")]
        names = [*VEHICLES, *CAMERAS]
        return [
            [uid, name, name.replace(".", ","), role + lens * (name in CAMERAS)] for uid, name in enumerate(names, 1)
        ]

    def spawn_actor(self, description, place, parent=0, *_):
        taken = not parent and any(actor["place"] == place and not actor["parent"] for actor in self.actors.values())
        if taken or description[1].startswith(self.options.refuse):
            raise RefusedError("Spawn failed because of collision at spawn position")
        self.last_id += 1
        keys = {name: value for name, _, value in description[2]}
        self.actors[self.last_id] = {"description": description, "parent": parent, "place": place, "keys": keys}
        return self.get_actors_by_id([self.last_id])[0]

    spawn_actor_with_parent = spawn_actor

    def get_actors_by_id(self, numbers):
        box = [[0.0, 0.0, 0.75], [2.45, 1.05, 0.75], [0.0] * 3]
        return [
            [number, actor["parent"], actor["description"], box, b"", self.token(number) if actor["parent"] else b""]
            for number in numbers
            if (actor := self.actors.get(number))
        ]

    def apply_batch(self, commands, _tick):
        return [[self.destroy(number)] for ((_, (number,)),) in commands]

    def destroy(self, number):
        if any(actor["parent"] == number for actor in self.actors.values()):
            return [0, ["its sensors must go first"]]
        return [1, number] if self.actors.pop(number, None) else [0, ["it is gone already"]]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--state", required=True, help="A JSON file that is kept up to date with the world.")
    parser.add_argument("--version", default="0.9.16")
    parser.add_argument("--seed", type=int, default=5)
    parser.add_argument("--refuse", default="nothing", help="Spawning a type that starts like this fails.")
    parser.add_argument("--hero", action="store_true", help="Another client's vehicle is there.")
    parser.add_argument("--ticked-by-another", action="store_true")
    parser.add_argument("--frozen", action="store_true", help="Synchronous, as a client that crashed leaves it.")
    Server(parser.parse_args()).run()
