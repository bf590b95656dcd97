// A stroke's points are two words each: its x and its pressure, and its y and its slack.
//
// They also form a tree. Its nodes run from a multiple of a power of two to the next, or to the
// last point, and each inner point is the middle of one. That point's slack is how far the stroke
// strays from the node's chord, so a walk can pass over a node that is far away, and take the
// chord for one that is nearly straight.
const PLACE_BITS = 24u;
// A slack, in quanta, is a float's bits from here up, less the bias.
const SLACK_SHIFT = 21u;
const SLACK_BIAS = 440u;

// How far a chord may be from the stroke that it stands for, in pixels.
const INK_TOLERANCE: f32 = 0.2;
// Pixels on a side of what one invocation paints.
const INK_BLOCK = 4u;

struct Inking {
    paper: vec3f,
    // The summaries to take, of 1024 shapes each.
    first_summary: u32,
    end_summary: u32,
}
