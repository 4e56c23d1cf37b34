"""Every change made to a CARLA world, and its undoing."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import carla

from ...errors import InputError
from .config import Camera, CarlaConfig
from .ticks import Footprint


def is_timeout(error: BaseException) -> bool:
    return isinstance(error, RuntimeError) and str(error).startswith("time-out of")


class Stage:
    """`on_change` hears of each change, so that the footprint outlives this process."""

    def __init__(self, client: Any, config: CarlaConfig, on_change: Callable[[Footprint], None]) -> None:
        self._client, self._config, self._on_change = client, config, on_change
        self.world = client.get_world()
        self.footprint = Footprint(self.world.id)
        self._spawned: dict[int, Any] = {}
        self._manager: Any = None

    def load_map(self, name: str, seconds: float) -> None:
        if self.world.get_map().name.rpartition("/")[2] == name.rpartition("/")[2]:
            return
        if name.rpartition("/")[2] not in (
            maps := [path.rpartition("/")[2] for path in self._client.get_available_maps()]
        ):
            raise InputError(f"map {name!r} is not one of {', '.join(sorted(maps))}")
        self._client.set_timeout(seconds)
        self.world = self._client.load_world(name, reset_settings=False)
        self._client.set_timeout(self._config.timeout)
        self.footprint = Footprint(self.world.id)

    def set_weather(self, name: str) -> None:
        presets = {
            key: value
            for key in dir(carla.WeatherParameters)
            if isinstance(value := getattr(carla.WeatherParameters, key), carla.WeatherParameters)
        }
        if name not in presets:
            raise InputError(f"weather {name!r} is not one of {', '.join(presets)}")
        found = self.world.get_weather()
        self.footprint.weather = {key: value for key in dir(found) if isinstance(value := getattr(found, key), float)}
        self._on_change(self.footprint)
        self.world.set_weather(presets[name])

    def take_the_clock(self) -> None:
        found = self.world.get_settings()
        self.footprint.settings = found.synchronous_mode, found.fixed_delta_seconds
        self._on_change(self.footprint)
        self._apply(True, self._config.step)

    def _apply(self, synchronous: bool, step: float | None) -> None:
        settings = self.world.get_settings()
        settings.synchronous_mode, settings.fixed_delta_seconds = synchronous, step
        self.world.apply_settings(settings)

    def find_ego(self) -> Any:
        vehicles = self.world.get_actors().filter("vehicle.*")
        return next((each for each in vehicles if each.attributes.get("role_name") == self._config.ego.role), None)

    def spawn_vehicles(self, with_ego: bool) -> Any:
        """The traffic, and first the ego vehicle if asked, which is returned."""
        config, library = self._config, self.world.get_blueprint_library()
        places, rng, ego = self.world.get_map().get_spawn_points(), random.Random(config.traffic.seed), None
        if (wanted := config.ego.spawn_point) is not None and wanted >= len(places):
            raise InputError(f"ego.spawn_point is {wanted}, but this map has {len(places)} spawn points")
        free = iter(rng.sample(places, len(places)))
        if with_ego:
            if not (matches := sorted(library.filter(config.ego.blueprint), key=lambda each: each.id)):
                raise InputError(f"ego.blueprint {config.ego.blueprint!r} matches no blueprint of this server")
            matches[0].set_attribute("role_name", config.ego.role)
            ego = self._spawn_somewhere(matches[0], free if wanted is None else iter([places[wanted]]))
            if config.ego.autopilot:
                self._drive(ego)
        kinds = sorted(library.filter("vehicle.*"), key=lambda each: each.id)
        for _ in range(config.traffic.vehicles):
            blueprint = rng.choice(kinds)
            blueprint.set_attribute("role_name", "autopilot")
            try:
                self._drive(self._spawn_somewhere(blueprint, free))
            except InputError:  # the map is full
                break
        return ego

    def _spawn_somewhere(self, blueprint: Any, places: Iterator[Any]) -> Any:
        refusal = InputError(f"this map has no spawn point for {blueprint.id}")
        for place in places:
            try:
                return self._spawn(blueprint, place)
            except InputError as error:
                refusal = error
        raise refusal

    def _drive(self, vehicle: Any) -> None:
        traffic = self._config.traffic
        if self._manager is None:
            self._manager = self._client.get_trafficmanager(traffic.port)
            if self.footprint.settings:  # else the manager belongs to the client that ticks
                self._manager.set_synchronous_mode(True)
                self._manager.set_random_device_seed(traffic.seed)
        vehicle.set_autopilot(True, traffic.port)

    def spawn_camera(self, kind: str, camera: Camera, vehicle: Any) -> Any:
        blueprint, pose = self.world.get_blueprint_library().find(kind), camera.pose
        for key, value in zip(
            ("image_size_x", "image_size_y", "fov"), (*camera.calibration.size, camera.fov), strict=True
        ):
            blueprint.set_attribute(key, str(value))
        rotation = carla.Rotation(pitch=-pose.pitch_deg, yaw=-pose.yaw_deg, roll=pose.roll_deg)
        return self._spawn(
            blueprint, carla.Transform(carla.Location(pose.x, -pose.y, pose.z), rotation), attach_to=vehicle
        )

    def _spawn(self, blueprint: Any, place: Any, **attachment: Any) -> Any:
        try:
            actor = self.world.spawn_actor(blueprint, place, **attachment)  # try_spawn_actor would hide a timeout
        except RuntimeError as error:
            if is_timeout(error):
                raise
            raise InputError(f"CARLA refused to spawn {blueprint.id}: {error}") from error
        self._spawned[actor.id], self.footprint.actors[actor.id] = actor, actor.type_id
        self._on_change(self.footprint)
        return actor

    def undo_earlier(self, footprint: Footprint) -> None:
        """If the server only stalled, the last connection's actors and settings are still there."""
        if footprint.episode == self.world.id:
            present = self.world.get_actors(list(footprint.actors))
            ours = {actor.id: actor for actor in present if actor.type_id == footprint.actors[actor.id]}
            self.footprint, self._spawned = footprint, dict(sorted(ours.items()))
            self.undo()

    def undo(self) -> None:
        """A step that is refused does not stop the others. A timeout does, since each would cost another."""
        footprint, actors = self.footprint, list(reversed(self._spawned.values()))  # sensors before their vehicle
        for actor in actors:
            with _unless_refused():
                if isinstance(actor, carla.Sensor) and _is_listening(actor):
                    actor.stop()
        if actors:
            with _unless_refused():  # Actor.destroy passes over an actor that no tick has shown to this client yet
                self._client.apply_batch_sync([carla.command.DestroyActor(actor.id) for actor in actors])
        if self._manager is not None and footprint.settings:
            with _unless_refused():
                self._manager.set_synchronous_mode(False)
        if footprint.weather:
            with _unless_refused():
                weather = carla.WeatherParameters()
                for key, value in footprint.weather.items():
                    setattr(weather, key, value)
                self.world.set_weather(weather)
        if footprint.settings:
            with _unless_refused():
                self._apply(*footprint.settings)
        self.footprint, self._spawned = Footprint(self.world.id), {}
        self._on_change(self.footprint)


def _is_listening(sensor: Any) -> bool:
    listening = sensor.is_listening  # a property up to 0.9.13
    return listening() if callable(listening) else listening


@contextmanager
def _unless_refused() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        if is_timeout(error):
            raise
