"""Compares detections with rendered ink boxes, and with each other."""

import numpy as np
import shapely

from gtd_sdk.evaluation.labels import Region
from gtd_sdk.evaluation.scoring import score
from rendering import corners


def matches(found, truths):
    """For each detection, the true polygon or ink box that it shows, or None."""
    outlines = [shapely.Polygon(corners(t) if np.ndim(t) == 1 else t) for t in truths]
    indices = []
    for text in found:
        shape, overlaps = shapely.Polygon(text.polygon), []
        for outline in outlines:
            height = np.linalg.norm(np.diff(outline.exterior.coords, axis=0), axis=1).min()
            roomy = outline.buffer(height / 4, join_style="mitre")
            overlaps.append(shape.intersection(roomy).area / shape.union(roomy).area)
        indices.append(int(np.argmax(overlaps)) if max(overlaps, default=0) >= 0.4 else None)
    return indices


def in_order(truths):
    return list(range(len(truths)))


def agreement(result, reference):
    """The tally of one result's words against another's."""
    regions = [Region(word.polygon, False) for word in reference.words]
    return score("iou", regions, [word.polygon for word in result.words])
