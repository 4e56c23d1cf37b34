"""All metadata is here: Humble's setuptools does not read a [project] table."""

from glob import glob
from xml.etree import ElementTree

from setuptools import find_packages, setup

NAME = "road_seg_ros"
NODES = [
    "carla_node",
    "carla_relay_node",
    "drivable_area_node",
    "evaluation_node",
    "player_node",
    "segmentation_node",
    "translation_node",
]
PACKAGE_XML = ElementTree.parse("package.xml")

setup(
    name=NAME,
    version=PACKAGE_XML.findtext("version"),
    description=PACKAGE_XML.findtext("description"),
    license="Apache-2.0",
    python_requires=">=3.10",
    packages=[
        *find_packages(include=[f"{NAME}*"]),
        "road_seg_training",
        *(f"road_seg_training.{name}" for name in find_packages("training")),
    ],
    package_dir={"road_seg_training": "training"},
    package_data={
        NAME: ["py.typed", "evaluation/*.html", "labels/*.yaml", "nodes/*.xml", "weights/*/*.*", "weights/*/front/*"],
        "road_seg_training": ["adaptation/*.html", "recipes/*.yaml"],
    },
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{NAME}"]),
        (f"share/{NAME}", ["package.xml"]),
        (f"share/{NAME}/launch", glob("launch/*.launch.py")),
        (f"share/{NAME}/config", [*glob(f"{NAME}/nodes/*.xml"), *glob("config/*")]),
    ],
    zip_safe=False,
    # Ranges, so that a Jetson keeps its own torch and TensorRT. The exact pins that make uses are in constraints.txt.
    install_requires=[
        "av>=14.1",
        "jinja2>=3.0",
        "lz4",
        "mcap>=1.2",
        "numpy>=1.24",
        "opencv-python-headless>=4.8",
        "openvino>=2026.0",
        "pillow>=9.3",
        "pydantic>=2.7",
        "pyyaml>=5.4",
        "rich>=13",
        "rosbags>=0.11.7",
        "rosbags-image>=0.10.4",
        "ruamel.yaml>=0.17",
        "safetensors>=0.4",
        "simplejpeg>=1.7",
        "typer>=0.15",
        "zstandard",
    ],
    extras_require={
        "torch": ["torch>=2.5"],
        "tensorrt": ["torch>=2.5", "torch-tensorrt>=2.5"],
        "carla": [
            "carla==0.9.16; python_version < '3.13' and sys_platform == 'linux' and platform_machine == 'x86_64'"
        ],
        "train": [
            "torch>=2.5",
            "accelerate>=1.0",
            "filelock",
            "nncf>=3.0",
            "omegaconf>=2.3",
            "segmentation-models-pytorch>=0.5",
            "tensorboard",
            "timm>=1.0",
        ],
        # Only for an environment with no ROS 2: never install these over a real one.
        "ros-wheels": ["ros-rclpy[fastrtps]", "ros-diagnostic-msgs", "ros-nav-msgs", "ros-sensor-msgs"],
        "test": ["cityscapesscripts", "hypothesis", "msgpack", "playwright", "pytest", "pytest-xdist", "torchmetrics"],
        "lint": ["import-linter", "mypy", "ruff", "types-PyYAML"],
    },
    entry_points={
        "console_scripts": [
            f"road-seg = {NAME}.cli.main:main",
            "road-seg-train = road_seg_training.cli:main",
            *(f"{node} = {NAME}.nodes.{node}:main" for node in NODES),
        ]
    },
)
