// Lists a tile's shapes from the bins, in drawing order.

import package::raster2d::bins::{band_starts, summary_start};
import package::raster2d::layout::{Raster, Shape};
import package::shaders::bits::lowest_bit;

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

// Most summaries are empty, and four loads take no longer than one.
fn with_next_summary(raster: Raster, listing: Listing) -> Listing {
    var at = listing;
    at.words = bins[at.summaries + at.group];
    at.group++;
    if at.group + 3u <= raster.summaries {
        let first = at.summaries + at.group;
        let later = vec3u(bins[first], bins[first + 1u], bins[first + 2u]);
        let skipped = lowest_bit(dot(min(later, vec3u(1u)), vec3u(1u, 2u, 4u)) | 8u);
        if at.words == 0u {
            at.words = select(select(later.z, later.y, skipped == 1u), later.x, skipped == 0u);
            at.group += min(skipped + 1u, 3u);
        }
    }
    return at;
}

// A new listing never is, since even an empty drawing has a summary.
fn is_spent(raster: Raster, listing: Listing) -> bool {
    return (listing.touching | listing.words) == 0u && listing.group >= raster.summaries;
}

// One step toward the next shape. The listing has none in hand, and is not spent.
fn with_next_word(raster: Raster, listing: Listing) -> Listing {
    var at = listing;
    if at.words == 0u {
        at = with_next_summary(raster, at);
    }
    if at.words != 0u {
        at.word = (at.group - 1u) * 32u + lowest_bit(at.words);
        at.words &= at.words - 1u;
        at.touching = bins[at.bands.x + at.word] & bins[at.bands.y + at.word];
        if at.except_band != NO_BAND {
            at.touching &= ~bins[at.except_band + at.word];
        }
    }
    return at;
}

fn take_listed(listing: ptr<function, Listing>) -> u32 {
    let index = (*listing).word * 32u + lowest_bit((*listing).touching);
    (*listing).touching &= (*listing).touching - 1u;
    return index;
}

fn next_listed(raster: Raster, listing: ptr<function, Listing>) -> u32 {
    var at = *listing;
    while at.touching == 0u {
        if is_spent(raster, at) {
            return NO_SHAPE;
        }
        at = with_next_word(raster, at);
    }
    *listing = at;
    return take_listed(listing);
}
