import numpy as np
import pytest
import torch
from safetensors.torch import save_file
from torch.nn import functional as F

from gtd_sdk.detection.decoders.kernels import DISTANCE_OCTAVES, NEAREST_BORDER
from gtd_sdk.evaluation.labels import Region
from gtd_training.distillation import (
    StudentTask,
    blend,
    faded,
    shifted,
    with_clear_ground,
    with_closer_look,
)
from gtd_training.losses import consistency_loss, joint_loss
from gtd_training.networks import DetectorShape
from gtd_training.recipe import Phase, Recipe, Source
from gtd_training.sources import Polygons
from gtd_training.targets import BESIDE_TEXT, guidance_targets, level_targets
from gtd_training.teacher import ResNet, TeacherNetwork, imagenet_name
from rendering import corners

WORDS = [Region(corners((16, 16, 64, 40))), Region(corners((200, 200, 240, 220)), ignored=True)]


def words_only(size=256):
    levels = [level_targets(level, size) for level in (Polygons.from_regions(WORDS), None)]
    return torch.from_numpy(np.array(levels))[None]


def test_an_unlabelled_level_is_background_only_far_from_the_other_levels_labels():
    targets = words_only()
    cleared = with_clear_ground(targets)
    assert torch.equal(cleared[0, 0], targets[0, 0])
    lines = cleared[0, 1, 1]
    assert lines[14, 20] == lines[14, 50] == lines[105, 110] == 0 and lines[14, 100] == 1


def test_the_teacher_speaks_alone_where_there_is_no_label_and_shares_the_rest():
    taught = torch.full((1, 5, 128, 128), 0.8)
    targets, text = blend(with_clear_ground(words_only()), taught, torch.tensor([0.25]))
    word, ground, ignored = (14, 20), (14, 100), (105, 110)
    for maps, expected in (
        (targets[0, 0, 0], (0.95, 0.2, 0.8)),
        (targets[0, 1, 0], (0.8, 0.2, 0.8)),
        (text[0], (0.95, 0.2, 0.8)),
    ):
        assert [maps[at].item() for at in (word, ground, ignored)] == pytest.approx(expected)
    assert (targets[0, :, 1] > 0).all()


def test_partial_labels_teach_no_background():
    labels = Polygons.from_regions(WORDS, partial=True).seen_through(np.eye(2, 3), 256)
    weight = level_targets(labels, 256)[1]
    assert weight[14, 20] > 0 and weight[14, 33] > 0 and not weight[40:].any()
    text, block_weight = guidance_targets(labels, 256, 1)[0]
    assert text.any() and (block_weight == (text == 1)).all()


def test_guidance_learns_a_faint_mark_for_the_block_just_beyond_a_word_s_end():
    labels = Polygons.from_regions([Region(corners((54, 40, 90, 56)))])
    marks = guidance_targets(labels, 128, 1)[0, 0]
    assert marks[1].tolist() == [0, 1, 1, BESIDE_TEXT] and not marks[[0, 2, 3]].any()


def test_a_closer_look_is_averaged_in_and_its_distances_are_those_of_the_crop():
    def maps(kernel, pixels, side):
        distance = np.log2(pixels / NEAREST_BORDER) / DISTANCE_OCTAVES
        return torch.tensor([kernel, distance] * 2 + [kernel]).view(1, 5, 1, 1).tile(side, side)

    both = with_closer_look(maps(0.4, 8, 16), maps(0.8, 12, 24))
    assert torch.allclose(both, maps(0.6, 8, 16))


def test_a_shift_moves_down_and_right_and_lets_zeros_in():
    moved = shifted(torch.arange(1.0, 10).view(1, 1, 3, 3), torch.tensor([1, -1]), 2)
    assert moved[0, 0].tolist() == [[0, 0, 0], [2, 3, 0], [5, 6, 0]]


def test_only_flat_views_fade_and_their_padding_stays():
    torch.manual_seed(0)
    light = torch.full((40, 3, 64, 64), 1.9)
    light[..., 30, 30], light[..., :2] = -2, 0
    grainy = light * (1 + 0.01 * torch.randn_like(light))
    assert torch.equal(faded(grainy), grainy)
    seen = faded(light)
    contrast = (seen[:, 0, 20, 20] - seen[:, 0, 30, 30]) / 3.9
    assert (contrast > 0.99).any() and 0.06 < contrast.min() < 0.3 and not seen[..., :2].any()


def test_the_students_views_are_brought_back_onto_their_targets():
    """A network that draws the kernel wherever it sees ink has next to no loss, however shifted."""
    source, phase = Source("", 1, "words.txt"), Phase(1, 256, 1, (0, 0))
    task = StudentTask(Recipe("detector", (source,), (phase,), teacher="unused"))
    targets = words_only()
    targets[0, 0, 0], targets[0, 0, 3] = targets[0, 0, 0].round(), 0
    ink = targets[:, 0, 0]
    images = (128 + 30 * ink).byte().repeat_interleave(2, 1).repeat_interleave(2, 2)

    def logits(views, blocks):
        drawn = 40 * (F.avg_pool2d(views[:, :1], 2) > 0.1).float() - 20
        return [F.pixel_unshuffle(drawn.expand(-1, 5, -1, -1), 2)]

    task.network.logits = logits
    torch.manual_seed(0)
    batch = [images[..., None].expand(-1, -1, -1, 3), targets.half(), ink.half()]
    with torch.autocast("cpu", torch.bfloat16):
        assert max(task.loss(batch) for _ in range(8)) < 1e-3
    assert task.loss([batch[0].roll(2, 1), *batch[1:]]) > 0.1


def test_views_that_differ_cost_only_where_both_are_seen():
    first, second, weight = torch.randn(1, 5, 8), torch.randn(1, 5, 8), torch.ones(1, 2, 8)
    assert consistency_loss(first, first, weight) == 0 < consistency_loss(first, second, weight)
    assert consistency_loss(first, second, 0 * weight) == 0
    assert joint_loss(first, torch.zeros(1, 2, 4, 8), torch.rand(1, 8)) == 0


def test_a_teacher_starts_as_its_detector_and_leaves_it_to_its_own_loss():
    teacher = TeacherNetwork(DetectorShape((16,) * 5, (0,) * 5, (16,) * 3))
    own, corrected = teacher.logits(torch.randn(1, 3, 64, 64))
    assert torch.equal(own, corrected)
    corrected.sum().backward()
    assert teacher.correct.weight.grad.any() and teacher.joint.hidden.weight.grad is None


def test_imagenet_weights_are_taken_by_their_usual_names_and_turned_to_bgr(tmp_path):
    resnet, path = ResNet(), tmp_path / "resnet.safetensors"
    weights = {imagenet_name(n): v.clone() for n, v in resnet.stages.state_dict().items()}
    assert len(weights) == 216  # torchvision's, less the classifier's two
    assert weights["layer3.0.downsample.0.weight"].shape == (256, 128, 1, 1)
    save_file(weights, path)
    resnet.load_imagenet(path)
    assert torch.equal(resnet.stages[0].conv.weight[:, 0], weights["conv1.weight"][:, 2])
    del weights["layer4.2.bn2.bias"]
    save_file(weights, path)
    with pytest.raises(ValueError, match="ResNet-34"):
        resnet.load_imagenet(path)
