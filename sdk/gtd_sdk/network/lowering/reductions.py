"""Rules for global pooling and for normalising over channels."""

import math

from gtd_sdk.network.lowering.builder import Builder, Feature, Length, Rule
from gtd_sdk.network.lowering.program import GLOBAL, Layer


def normalize(builder: Builder, length: Length) -> Feature:
    feature, parameters = length.feature, (length.epsilon, length.least)
    return builder.emit(
        Layer("normalize", (feature.layer,), feature.channels, feature.side, parameters=parameters)
    )


def _global_mean(builder: Builder) -> Feature:
    feature = builder.feature()
    if feature.side == GLOBAL:
        return feature
    means = builder.emit(Layer("block_mean", (feature.layer,), feature.channels, 1))
    return builder.emit(Layer("global_mean", (means.layer,), feature.channels, GLOBAL))


def _reduce_mean(builder: Builder) -> Feature:
    builder.feature()
    if sorted(builder.axes(1)) != [2, 3] or not builder.node.flag("keep_dims"):
        builder.refuse("only a mean over height and width that keeps its axes can be")
    return _global_mean(builder)


def _adaptive_pool(builder: Builder) -> Feature:
    if builder.constant(1).tolist() != [1, 1]:
        builder.refuse("it pools to more than one pixel")
    return _global_mean(builder)


def _reduce_l2(builder: Builder) -> Length:
    feature = builder.feature()
    if builder.axes(1) != [1] or not builder.node.flag("keep_dims"):
        builder.refuse("only a length over channels that keeps its axis can be")
    return Length(feature)


def _normalize_l2(builder: Builder) -> Feature:
    feature, epsilon = builder.feature(), builder.node.number("eps")
    if builder.axes(1) != [1]:
        builder.refuse("it does not normalise over channels")
    if builder.node.text("eps_mode") == "add":
        return normalize(builder, Length(feature, epsilon=epsilon))
    return normalize(builder, Length(feature, least=math.sqrt(epsilon)))


RULES: dict[str, Rule] = {
    "AdaptiveAvgPool": _adaptive_pool,
    "NormalizeL2": _normalize_l2,
    "ReduceL2": _reduce_l2,
    "ReduceMean": _reduce_mean,
}
