"""The teacher: a detector whose maps an ImageNet ResNet corrects. It is far too slow to ship."""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F

from gtd_training.layers import Activation, Conv
from gtd_training.networks import DetectorNetwork, DetectorShape, Trunk

RESNET_34 = DetectorShape((64, 64, 128, 256, 512), (0, 3, 4, 6, 3), pyramid=(64, 128, 192))
FUSED_WIDTH = 64


class _Block(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.first, self.second = (
            Conv(inputs, outputs, 3, outputs // inputs),
            Conv(outputs, outputs),
        )
        self.shortcut: nn.Module = nn.Identity()
        if inputs != outputs:
            self.shortcut = Conv(inputs, outputs, 1, 2)
            self.shortcut.activation = Activation(signed=True)

    def forward(self, features: Tensor) -> Tensor:
        return self.second(self.first(features), residual=self.shortcut(features))


class _Layer(nn.Module):
    """The first of a ResNet's four keeps its width, and halves the resolution by pooling."""

    def __init__(self, inputs: int, outputs: int, depth: int) -> None:
        super().__init__()
        self.pools = inputs == outputs
        self.blocks = nn.Sequential(
            *(_Block(outputs if i else inputs, outputs) for i in range(depth))
        )

    def forward(self, features: Tensor, mask: None) -> Tensor:
        return self.blocks(F.max_pool2d(features, 3, 2, 1) if self.pools else features)


class ResNet(Trunk):
    """ResNet-34 under the detector's top-down path."""

    def __init__(self) -> None:
        super().__init__(RESNET_34)
        widths, depths = RESNET_34.widths, RESNET_34.depths
        layers = map(_Layer, widths, widths[1:], depths[1:])
        self.stages = nn.ModuleList([Conv(3, widths[0], 7, 2), *layers])

    def load_imagenet(self, path: Path) -> None:
        """From a file with the names that timm and torchvision use."""
        weights = load_file(path)
        try:
            weights["conv1.weight"] = weights["conv1.weight"].flip(1)  # ours is BGR
            self.stages.load_state_dict(
                {n: weights[imagenet_name(n)] for n in self.stages.state_dict()}
            )
        except (KeyError, RuntimeError) as error:
            raise ValueError(f"{path} does not hold the weights of a ResNet-34") from error


def imagenet_name(name: str) -> str:
    """That of one of the tensors in `ResNet.stages`."""
    stage, *block, kind, tensor = name.split(".")
    if not block:
        return f"{'conv1' if kind == 'conv' else 'bn1'}.{tensor}"
    conv, norm = {
        "first": ("conv1", "bn1"),
        "second": ("conv2", "bn2"),
        "shortcut": ("downsample.0", "downsample.1"),
    }[block[2]]
    return f"layer{stage}.{block[1]}.{conv if kind == 'conv' else norm}.{tensor}"


class TeacherNetwork(DetectorNetwork):
    """It starts as good as the detector inside it, which goes on learning from the labels alone."""

    def __init__(self, shape: DetectorShape) -> None:
        super().__init__(shape)
        self.resnet = ResNet()
        self.fuse = nn.Sequential(
            Conv(self.resnet.width + self.joint.predict.in_channels, FUSED_WIDTH),
            Conv(FUSED_WIDTH, FUSED_WIDTH),
        )
        self.correct = nn.Conv2d(FUSED_WIDTH, self.joint.predict.out_channels, 1, bias=False)
        nn.init.zeros_(self.correct.weight)

    def logits(self, image: Tensor, blocks: Tensor | None = None) -> list[Tensor]:
        """The inner detector's, and the corrected ones. It takes no mask."""
        hidden = self.joint(*self.features(image, None))
        own = self.joint.predict(hidden)
        both = torch.cat([self.resnet.features(image, None)[0], hidden.detach()], 1)
        return [own, own.detach() + self.correct(self.fuse(both))]
