/** What Emscripten makes of web/c. A function frees the memory that it is given, but for `out`. */

type Pointer = number;
/** A wick_status. Unless it is OK or pending, `_web_error_message` tells more. */
type Status = number;

interface Handles<T> {
    create(object: T, wrapper?: object): number;
    release(handle: number): void;
}

export interface Exports {
    HEAPU8: Uint8Array<ArrayBuffer>;
    UTF8ToString(text: Pointer): string;
    WebGPU: {
        mgrDevice: Handles<GPUDevice>;
        mgrQueue: Handles<GPUQueue>;
        mgrTextureView: Handles<GPUTextureView>;
        Int_PreferredFormat: Record<string, number>;
    };
    _malloc(size: number): Pointer;
    _free(block: Pointer): void;

    _web_error_message(): Pointer;
    _web_is_shader_error(): number;
    _web_poll_error(): Status;
    _web_attach(device: number): Status;
    _web_detach(): void;
    _web_gpu_bytes(): number;
    _web_largest_side(): number;
    _web_resize(width: number, height: number, density: number): Status;
    _web_configure(quality: number, isPaused: boolean, isTransparent: boolean, frames: number): void;

    _web_seek(time: number): void;
    _web_time(): number;
    _web_set_date(year: number, month: number, day: number, seconds: number): void;
    _web_is_playing(): number;
    _web_advance(seconds: number): void;
    _web_wants_frame(): number;
    /** No frame has been drawn since the last change. */
    _web_is_stale(): number;
    _web_is_empty(): number;
    _web_compile(): void;
    _web_draw(timing: number): Status;
    _web_present(target: number, format: number): Status;
    /** The frame's and the light's. */
    _web_poll_timings(out: Pointer): Status;

    /** Each proposal is followed by `_web_accept` or `_web_reject`. With none, nothing is proposed. */
    _web_propose_pack(bytes: Pointer, size: number): Status;
    /** A path and a text for each source, all terminated. Unless it is alone, the frame and the clock go on. */
    _web_propose_shader(texts: Pointer, sourceCount: number, isAlone: boolean): Status;
    /** A null pointer starts a new one. */
    _web_propose_board(bytes: Pointer, size: number): Status;
    _web_accept(): void;
    _web_reject(): void;

    _web_set_sketch(block: Pointer, shapeCount: number, lightCount: number): Status;
    /** From shares of the canvas. */
    _web_to_world(x: number, y: number, out: Pointer): Status;
    /** It leaves the name to the caller. */
    _web_has_uniform(name: Pointer, count: number): number;
    _web_set_uniform(name: Pointer, doubles: Pointer, count: number): Status;
    _web_add_image(pixels: Pointer, width: number, height: number, filter: number): Status;
    _web_last_image(): number;
    _web_destroy_image(image: number): void;

    _web_input_uses(): number;
    _web_point(...pointer: import("./input.js").PointerRecord): Status;
    _web_wheel(x: number, y: number, dx: number, dy: number, factor: number): Status;
    _web_key(code: number, isHeld: boolean): void;

    _web_set_tool(tool: number): Status;
    _web_set_color(rgb: number): Status;
    _web_set_width(width: number): Status;
    _web_edit(edit: number): Status;
    _web_describe_board(out: Pointer): void;
    /** These two give a pointer and a size. The first is false in the middle of a gesture. */
    _web_take_changes(out: Pointer): number;
    _web_write_board(out: Pointer): Status;
}

export default function instantiate(): Promise<Exports>;
