"""The lifecycle node that runs a model on each camera's newest frame."""

from abc import abstractmethod
from typing import Any, ClassVar, Literal, Protocol

from pydantic import Field, model_validator
from rcl_interfaces.msg import SetParametersResult
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn

from .. import defaults
from ..camera import CameraName, Size, SizeText, optional_size
from ..errors import InputError, RoadSegError, one_line
from ..loaded_model import LoadedModel
from ..settings import Settings
from .camera_input import CameraInput
from .diagnostics import ERROR, OK, Diagnostics, Report
from .parameters import declare_parameters, read_parameters
from .runtime import steady_timer
from .subscription import DISCOVERY_PERIOD
from .worker import NewestFirstWorker

SUCCESS, FAILURE = TransitionCallbackReturn.SUCCESS, TransitionCallbackReturn.FAILURE
Transport = Literal["auto", "raw", "compressed"]


class Parameters(Settings):
    model: str = Field(defaults.DEFAULT_MODEL, description=defaults.MODEL_HELP)
    engine: str = Field("auto", description=defaults.ENGINE_HELP)
    size: SizeText = Field("", description=defaults.SIZE_HELP)
    camera_size: SizeText = Field("", description=defaults.CAMERA_SIZE_HELP)
    cameras: list[CameraName] = Field([], description="Names of several cameras. Each has its topics under NAME/.")
    transport: Transport = Field("auto", description=defaults.TRANSPORT_HELP)
    transports: list[Transport] = Field([], description="One for each of `cameras`, where they differ.")
    camera_timeout: float = Field(2.0, gt=0, description="Seconds without a frame before a camera counts as dead.")
    autostart: bool = Field(True, description="Configure and activate at start-up, with no lifecycle manager.")

    @model_validator(mode="after")
    def _each_camera_once(self) -> "Parameters":
        if len(set(self.cameras)) < len(self.cameras):
            raise ValueError("cameras: a name is listed twice")
        if len(self.transports) not in (0, len(self.cameras)):
            raise ValueError("transports: give one for each of `cameras`")
        return self

    @property
    def loading(self) -> tuple[str, str, Size | None, Size | None]:
        return self.model, self.engine, optional_size(self.size), optional_size(self.camera_size)


class Outputs(Protocol):
    """One camera's."""

    @property
    def model(self) -> LoadedModel: ...

    def process(self, camera: CameraInput, message: Any) -> bool:
        """Returns False if nobody wanted the frame."""

    def close(self) -> None: ...


class CameraNode(LifecycleNode):
    parameter_model: ClassVar[type[Parameters]] = Parameters

    def __init__(self, name: str) -> None:
        super().__init__(name)
        declare_parameters(self, self.parameter_model)
        self.add_on_set_parameters_callback(self._check_change)
        self._settings = Parameters()
        self._failure: RoadSegError | None = None
        self._outputs: dict[str, Outputs] = {}
        self._cameras: list[CameraInput] = []
        self._worker: NewestFirstWorker | None = None
        self._diagnostics = Diagnostics(self, self._reports)
        steady_timer(self, DISCOVERY_PERIOD, self._find_publishers)

    def start(self) -> None:
        if read_parameters(self, self.parameter_model).autostart:
            # Outside the state machine, whose transitions would swallow the error and Ctrl-C.
            self._load()
            self.trigger_configure()
            self.trigger_activate()

    def finished(self) -> bool:
        return False

    def _load(self) -> None:
        self._settings = settings = read_parameters(self, self.parameter_model)
        prefixes = [f"{name}/" for name in settings.cameras] or [""]
        self._outputs = dict(zip(prefixes, self.open_outputs(settings, prefixes), strict=True))
        self.get_logger().info(self._outputs[prefixes[0]].model.describe())

    @abstractmethod
    def open_outputs(self, settings: Parameters, prefixes: list[str]) -> list[Outputs]:
        """Loads the model, and makes each camera's publishers."""

    def on_configure(self, state: Any) -> TransitionCallbackReturn:
        self._failure = None
        try:
            if not self._outputs:
                self._load()
        except RoadSegError as error:
            self._failure = error
            self.get_logger().error(one_line(error))
            return FAILURE
        return SUCCESS

    def on_activate(self, state: Any) -> TransitionCallbackReturn:
        self._worker, settings = NewestFirstWorker(), self._settings
        transports = settings.transports or [settings.transport] * len(self._outputs)
        self._cameras = [
            CameraInput(self, prefix, transport, settings.camera_timeout, self._worker, outputs.process)
            for (prefix, outputs), transport in zip(self._outputs.items(), transports, strict=True)
        ]
        self._find_publishers()
        self.get_logger().info(f"active, on {', '.join(camera.topic for camera in self._cameras)}")
        return SUCCESS

    def on_deactivate(self, state: Any = None) -> TransitionCallbackReturn:
        for camera in self._cameras:
            camera.close()
        if self._worker:
            self._worker.stop()
        self._cameras, self._worker = [], None
        return SUCCESS

    def on_cleanup(self, state: Any = None) -> TransitionCallbackReturn:
        self.on_deactivate()
        for outputs in self._outputs.values():
            outputs.close()
        self._outputs = {}
        return SUCCESS

    on_shutdown = on_error = on_cleanup

    def destroy_node(self) -> None:
        self.on_cleanup()
        super().destroy_node()

    def _check_change(self, parameters: list[Any]) -> SetParametersResult:
        changes = {item.name: item.value for item in parameters if item.name in self.parameter_model.model_fields}
        try:
            if changes and self._outputs:
                raise InputError("parameters are read on configure; deactivate and clean up the node first")
            read_parameters(self, self.parameter_model, changes)
        except InputError as error:
            return SetParametersResult(successful=False, reason=str(error))
        return SetParametersResult(successful=True)

    def _find_publishers(self) -> None:
        for camera in self._cameras:
            camera.refresh()

    def _reports(self) -> list[Report]:
        if not self._outputs:
            level, message = (ERROR, one_line(self._failure)) if self._failure else (OK, "unconfigured")
            return [Report("model", level, message, {})]
        loaded = next(iter(self._outputs.values())).model
        values: dict[str, object] = {
            "model": loaded.manifest.name,
            "engine": loaded.engine.name,
            "device": loaded.engine.description,
            "engine_reason": loaded.engine_reason,
            "classes": " ".join(loaded.class_names),
        }
        model = Report("model", OK, "active" if self._worker else "inactive", values)
        return [model, *(camera.report() for camera in self._cameras)]
