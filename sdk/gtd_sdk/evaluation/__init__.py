"""Reading labelled data sets and scoring detections against them."""
