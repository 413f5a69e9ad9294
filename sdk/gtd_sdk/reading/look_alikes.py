"""Letters that Latin, Cyrillic and Greek share. The network knows each shape once."""

# Each script's letters, over the shapes that the network gives for them.
_SHARED = {
    "CYRILLIC": ("АВЕКМНОРСТХІЈЅЁЇаеорсухіјѕёї", "ABEKMHOPCTXIJSËÏaeopcyxijsëï"),
    "GREEK": ("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧΪοόΓΠΦκμ", "ABEZHIKMNOPTYXÏoóГПФкµ"),
}
TO_SHAPES = {
    ord(a): b for own, shapes in _SHARED.values() for a, b in zip(own, shapes, strict=True)
}
