"""Run by a Python that has the real cv_bridge: converts each message saved in a folder."""

import json
import sys
from pathlib import Path

import numpy as np
from cv_bridge import CvBridge
from sensor_msgs.msg import Image

for path in Path(sys.argv[1]).glob("*.json"):
    fields = json.loads(path.read_text())
    wanted = fields.pop("wanted")
    message = Image(**fields, data=path.with_suffix(".data").read_bytes())
    np.save(path.with_suffix(".npy"), CvBridge().imgmsg_to_cv2(message, wanted))
