import numpy as np
import pytest

from gtd_sdk.evaluation.labels import Region, read_labels
from gtd_sdk.images import load_image
from gtd_training import packing
from rendering import Page, corners


def test_a_packed_set_is_smaller_and_keeps_its_order_and_its_labels_on_the_ink(tmp_path):
    folder, rows = tmp_path / "signs", []
    folder.mkdir()
    for name, size in (("large.png", 120), ("fine.png", 14)):
        page = Page.blank(1400, 1000).write("Größe", 500, 400, size=size)
        page.image.save(folder / name)
        regions = [
            Region(corners(page.words[0]), text="Größe"),
            Region(corners((0, 0, 9, 9)), True),
        ]
        rows.append(packing.label_row(name, regions))
    (folder / "labels.txt").write_text("".join(rows), "utf-8")
    arguments = [str(folder), "--out", str(tmp_path / "packed")]
    packing.main(arguments)

    packed = read_labels(tmp_path / "packed/signs/labels.txt")
    for labelled, height in zip(packed, (480, 1000), strict=True):
        image, (word, ignored) = load_image(labelled.path), labelled.regions
        assert len(image) == height and word.text == "Größe" and ignored.ignored
        ink = np.argwhere(image[..., 0] < 128)[:, ::-1]
        np.testing.assert_allclose(word.polygon[::2], [ink.min(0), ink.max(0)], atol=4)
    with pytest.raises(SystemExit):  # it writes over nothing
        packing.main(arguments)
