// Second looks: which parts of some lines to read again, and what the readings agree on.
#pragma once

#include "geometry/track.h"
#include "reading/glyph.h"

namespace gtd::reading {

// Costs are lengths in text heights, so that they follow the columns of the strips.
struct Budget {
  float allowance, share;  // the larger counts: a fixed length, or a share of all lines
};

class Review {
 public:
  // `first` is sorted by line. Its votes count `weight`, against 1 for each later look's.
  Review(std::vector<Track> tracks, Glyphs first, const bool* wanted, float weight, Budget budget);

  // The pieces to read: for each affordable phrase whose chance lies in `open`, one for each of
  // the `besides`: the text heights of its line to show on either side.
  NewShapes ask(Span open, const std::vector<float>& besides);
  // What was read in those pieces, which are its lines.
  void hear(const Glyphs& glyphs);
  // The first look, with each phrase as the vote has it.
  Glyphs verdict() const;

 private:
  struct Reading {
    Glyphs glyphs;
    float weight, chance;
  };
  struct Phrase {
    int line, begin, end;  // among the first look's glyphs
    float from, to;        // infinite at the line's ends
    std::vector<Reading> readings;
    int winner;
    float chance;

    void vote();
  };
  struct Piece {
    int phrase;
    float from;
  };

  void add_phrase(int begin, int end, float weight);
  Span window(const Phrase& phrase, float beside) const;

  std::vector<Track> tracks_;
  Glyphs first_;
  std::vector<Phrase> phrases_;
  std::vector<Piece> asked_;
  float funds_;
};

}  // namespace gtd::reading
