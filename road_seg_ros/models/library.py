"""U-Net and DeepLabV3+, from segmentation-models-pytorch, with their parts named like our own networks'."""

from torch import Tensor, nn

from ..architecture import LibraryShape
from ..errors import EngineError


class LibraryNetwork(nn.Module):
    """Normalised N×3×H×W images to class logits: U-Net's at full size, and DeepLabV3+'s at 1/4."""

    def __init__(self, shape: LibraryShape, class_count: int) -> None:
        super().__init__()
        try:
            import segmentation_models_pytorch as library
        except ImportError as error:
            raise EngineError(f"a {shape.kind} needs: pip install segmentation-models-pytorch") from error
        model = library.create_model(shape.kind, shape.encoder, encoder_weights=None, classes=class_count)
        self.backbone, self.decoder, self.classifier = model.encoder, model.decoder, model.segmentation_head[0]

    def forward(self, image: Tensor) -> Tensor:
        return self.classifier(self.decoder(self.backbone(image)))
