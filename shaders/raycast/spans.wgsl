// The lists of spans that the first pass writes and the others read. A span is a run of rows in one
// column of the picture that shows one surface. A list runs from near to far, and its spans other
// than grates cover every row exactly once.

// One surface in one column.
struct Span {
    // Its top and bottom, in pixels from the top of the picture. Whole numbers unless HIGH.
    rows: vec2f,
    // Distance along `frame.forward`, which unlike distance along the ray keeps walls straight. It
    // hides the sprites that are deeper. For a floor or ceiling it is that of the far end, and for
    // a roof, which hides what stands under it, that of the near end.
    depth: f32,
    // WALL, DOOR, GRATE, FLOOR, CEILING or BACKDROP.
    kind: u32,
    // The area whose fog and ambient light it has.
    air: u32,
    // For an upright surface, the heights of its bottom and its top. For a plane, its height twice.
    heights: vec2f,

    // The rest is for a WALL, DOOR or GRATE.
    face: Face,
    // Its cell on the map.
    cell: vec2i,
    // Whether it hangs above an opening, and so has no ambient occlusion at its bottom.
    is_lintel: bool,

    // The rest is for a FLOOR or CEILING: its area and its kind of plane.
    area: u32,
    plane: u32,
    // At standard quality: it has no ambient occlusion nearer than this depth.
    open_depth: f32,
}

// The part of a span that says what it hides.
struct Extent {
    rows: vec2f,
    depth: f32,
    kind: u32,
}

// What is known of one list as a whole.
struct Column {
    count: i32,
    // A hash of the planes of its upright surfaces. It differs across a vertical edge.
    edges: u32,
    // For a second list: the fraction of the column's width that it covers.
    share: f32,
    has_grates: bool,
}

// There is a list for each column, and at high quality then a second one for each, which
// anti-aliases vertical edges. This holds a row with each list's `Column`, and then three rows for
// each span, so that neighbouring invocations read neighbouring memory.
@group(1) @binding(2) var<storage, read_write> spans: array<vec4u>;

const SPAN_ROWS = 3;

// Returns the index in `spans` of a list's entry in `row`.
fn span_index(column: i32, row: i32) -> i32 {
    return row * frame.size.x * select(1, 2, HIGH) + column;
}

fn column_at(column: i32) -> Column {
    let packed = spans[column];
    return Column(i32(packed.x), packed.y, bitcast<f32>(packed.z), packed.w != 0u);
}

fn put_column(column: i32, list: Column) {
    spans[column] = vec4(u32(list.count), list.edges, bitcast<u32>(list.share), u32(list.has_grates));
}

// Returns the extent of span `n` of a list, which is a third of the cost of `span_at`.
fn extent_at(column: i32, n: i32) -> Extent {
    let packed = spans[span_index(column, 1 + SPAN_ROWS * n)];
    return Extent(bitcast<vec2f>(packed.xy), bitcast<f32>(packed.z), packed.w);
}

fn span_at(column: i32, n: i32) -> Span {
    let extent = extent_at(column, n);
    let floats = bitcast<vec4f>(spans[span_index(column, 2 + SPAN_ROWS * n)]);
    let ints = spans[span_index(column, 3 + SPAN_ROWS * n)];
    let bytes = (vec4(ints.x) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u);
    let picture = select(ints.y, ints.y & 0xffffffu, MODDED);
    let face = Face(extent.kind, bytes.z, (bytes.w & 1u) != 0u, picture, floats.z, floats.w, ints.y >> 24u);
    return Span(
        extent.rows, extent.depth, extent.kind, bytes.x, floats.xy,
        face, bitcast<vec2i>(ints.zw), (bytes.w & 2u) != 0u,
        bytes.y, bytes.z, floats.z,
    );
}

fn put_span(column: i32, n: i32, span: Span) {
    let is_plane = span.kind == FLOOR || span.kind == CEILING;
    let flags = u32(span.face.is_secret) | (u32(span.is_lintel) << 1u);
    let side_or_plane = select(span.face.side, span.plane, is_plane);
    let bytes = span.air | (span.area << 8u) | (side_or_plane << 16u) | (flags << 24u);
    let floats = vec4(span.heights, select(span.face.u, span.open_depth, is_plane), span.face.corner);
    let look = span.face.picture | select(0u, span.face.material << 24u, MODDED);
    let first = 1 + SPAN_ROWS * n;
    spans[span_index(column, first)] = vec4(bitcast<vec3u>(vec3(span.rows, span.depth)), span.kind);
    spans[span_index(column, first + 1)] = bitcast<vec4u>(floats);
    spans[span_index(column, first + 2)] = vec4(bytes, look, bitcast<vec2u>(span.cell));
}
