// Lists a tile's shapes from the bins, in drawing order.

import package::raster2d::bins::{band_starts, summary_start};
import package::raster2d::layout::{Raster, Shape};

@group(0) @binding(1) var<storage, read> shapes: array<Shape>;
@group(0) @binding(2) var<storage, read> bins: array<u32>;

const NO_SHAPE = 0xFFFFFFFFu;
const NO_BAND = 0xFFFFFFFFu;

struct Listing {
    bands: vec2u,
    // The shapes of this column or row are left out.
    except_band: u32,
    summaries: u32,
    // How many summaries have been taken up, what is left of the last, and of its last word.
    group: u32,
    words: u32,
    word: u32,
    touching: u32,
}

fn start_listing(raster: Raster, tile: vec2u, except_band: u32) -> Listing {
    return Listing(band_starts(raster, tile), except_band, summary_start(raster, tile), 0u, 0u, 0u, 0u);
}

fn next_listed(raster: Raster, listing: ptr<function, Listing>) -> u32 {
    var at = *listing;
    while at.touching == 0u {
        while at.words == 0u {
            if at.group == raster.summaries {
                return NO_SHAPE;
            }
            at.words = bins[at.summaries + at.group];
            at.group++;
        }
        at.word = (at.group - 1u) * 32u + firstTrailingBit(at.words);
        at.words &= at.words - 1u;
        at.touching = bins[at.bands.x + at.word] & bins[at.bands.y + at.word];
        if at.except_band != NO_BAND {
            at.touching &= ~bins[at.except_band + at.word];
        }
    }
    let index = at.word * 32u + firstTrailingBit(at.touching);
    at.touching &= at.touching - 1u;
    *listing = at;
    return index;
}
