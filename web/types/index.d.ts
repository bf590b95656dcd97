/** Wick: real-time global illumination on WebGPU. */

export type Vec2 = readonly [number, number];
export type Vec3 = readonly [number, number, number];
/** Linear red, green and blue. */
export type Rgb = Vec3;

/** Starts drawing on a canvas, whose pixels then follow its CSS size and the pixel ratio. A canvas has one view at a time. */
export function createView(canvas: HTMLCanvasElement, options?: ViewOptions): Promise<View>;

export interface ViewSettings {
    /** "reference" is a path tracer. */
    quality?: "low" | "default" | "high" | "reference";
    /** Pointers and the wheel pan, zoom or orbit a scene, and shaders get them and the keys. */
    controls?: boolean;
    /** Stops the clock. */
    paused?: boolean;
    /** A shader's alpha lets the page show through. */
    transparent?: boolean;
    /** How many frames refine a still picture before the view rests. 0, the default, suits the scene. */
    frames?: number;
    /** Caps `devicePixelRatio`. */
    maxPixelRatio?: number;
}

export interface ViewOptions extends ViewSettings {
    /** Default: true, unless there is a `device`. A canvas can be given to a Worker only once. */
    worker?: boolean;
    /** The page's own device, which Wick never destroys. The view then runs on the page's thread. */
    device?: GPUDevice;
}

export type ErrorCode =
    | "no-webgpu"
    | "no-adapter"
    | "device-lost"
    | "out-of-memory"
    | "gpu"
    | "bad-file"
    | "shader"
    | "invalid"
    | "busy"
    | "storage"
    | "aborted";

/** What every promise here rejects with. Its message is for people. */
export class WickError extends Error {
    constructor(code: ErrorCode, message: string);
    code: ErrorCode;
}

export interface ViewEvents {
    /** A frame or a save failed, or the device was lost. The same failure is not told twice in a row. */
    error: CustomEvent<WickError>;
    /** The view has a device again, and all that it showed. */
    restored: CustomEvent<null>;
    board: CustomEvent<BoardState>;
}

/** Calls take effect in the order in which they are made. One that fails leaves the view as it was. */
export interface View extends EventTarget {
    /** Shows a .wgsl shader, a .wickboard or, by any other name, a pack. A later load aborts its download. */
    load(source: string | URL | Blob): Promise<void>;
    /** Plays WGSL, over any drawn frame. After another shader, the clock and what that remembers go on. */
    shader(wgsl: string, options?: ShaderOptions): Promise<void>;
    /** Sets uniforms of the shaders that are playing. Matrices go by columns. */
    uniforms(values: Record<string, number | readonly number[]>): Promise<void>;
    /**
     * Shows a 2D frame until the next one, alone or over a loaded scene. It reads each object's enumerable keys and its
     * class's getters, and throws for an unknown key or name.
     */
    draw(frame: Frame): void;
    /** Where a pointer is in a 2D scene or frame, as that is fitted, panned and zoomed. */
    toWorld(pointer: { clientX: number; clientY: number }): Promise<Vec2>;
    /** An image for sprites. */
    image(source: ImageBitmapSource, options?: { smooth?: boolean }): Promise<Image>;
    /** Shows a drawing board, which takes the pointers. One that the view has open already goes on. */
    openBoard(options?: BoardOptions): Promise<Board>;
    /** Shows nothing. */
    clear(): Promise<void>;

    set(settings: ViewSettings): Promise<void>;
    /** Sets the clock, in seconds, and forgets earlier frames. */
    seek(time: number): Promise<void>;
    /** Resolves when the view has nothing more to draw, or is hidden. What is playing must be paused first. */
    settled(): Promise<void>;
    /** The picture as a PNG. A frame is drawn first if there has been none since the last change. */
    snapshot(): Promise<Blob>;
    stats(): Promise<Stats>;
    /** Times frames as `wick bench` does, and gives the medians in milliseconds. */
    measure(frames?: number): Promise<Timings>;

    /** Goes on with another of the page's devices, after the last was lost. */
    useDevice(device: GPUDevice): Promise<void>;
    /** Saves an open board, and frees the Worker and every GPU object. */
    destroy(): Promise<void>;

    addEventListener<K extends keyof ViewEvents>(
        type: K,
        listener: (event: ViewEvents[K]) => void,
        options?: boolean | AddEventListenerOptions,
    ): void;
    addEventListener(...args: Parameters<EventTarget["addEventListener"]>): void;
}

export interface ShaderOptions {
    /** For messages. Default: "shader.wgsl". */
    name?: string;
    /** Texts by path: "lib/noise.wgsl" is `package::lib::noise`. */
    imports?: Record<string, string>;
}

export interface Stats {
    adapter: string;
    width: number;
    height: number;
    /** Drawn so far. */
    frames: number;
    time: number;
    gpuBytes: number;
}

export interface Timings {
    /** NaN on a device with no timestamps. */
    gpu: number;
    light: number;
    cpu: number;
}

export interface Image {
    readonly id: number;
    readonly width: number;
    readonly height: number;
    destroy(): Promise<void>;
}

/**
 * The fields are those of C's wick_frame, wick_circle and so on. Units are CSS pixels, y points
 * down, and angles are degrees clockwise. Over a loaded scene, what is left out stays the scene's.
 */
export interface Frame {
    /** A part of the world that is scaled to fit the canvas. */
    size?: Vec2;
    /** `eye`, `target` and `yfov` are for a loaded 3D scene. A change here takes the camera back from the controls. */
    camera?: { center?: Vec2; zoom?: number; eye?: Vec3; target?: Vec3; yfov?: number };
    sky?: Rgb;
    overheadSky?: Rgb;
    background?: Rgb;
    exposure?: number;
    toneMap?: "faithful" | "reinhard" | "filmic";
    bloom?: number;
    lightDepth?: number;
    artPixel?: number;
    /** Later ones lie on top. */
    shapes?: readonly Shape[];
    lights?: readonly Light[];
}

export interface Presence {
    emission?: Rgb;
    layer?: "solid" | "backdrop" | "actor" | "glass" | "overlay" | "distant" | "roof";
    thickness?: number;
    height?: number;
    body?: number;
}

export interface Material extends Presence {
    albedo?: Rgb;
}

export interface Sprite extends Presence {
    type: "sprite";
    image: Image;
    center: Vec2;
    size?: Vec2;
    angle?: number;
    /** x, y, width and height, in the image's pixels. */
    source?: readonly [number, number, number, number];
    flipX?: boolean;
    flipY?: boolean;
    transparency?: number;
    tint?: Rgb;
    emissionImage?: Image;
    normalImage?: Image;
}

export type Shape =
    | ({ type: "circle"; center: Vec2; radius: number } & Material)
    | ({ type: "box"; center: Vec2; size: Vec2; angle?: number; cornerRadius?: number } & Material)
    | ({ type: "segment"; from: Vec2; to: Vec2; width: number } & Material)
    | ({ type: "polygon"; points: readonly Vec2[] } & Material)
    | Sprite;

export interface Light {
    /** Default: "point". */
    type?: "point" | "spot" | "sun" | "ambient";
    center?: Vec2;
    radius?: number;
    emission?: Rgb;
    intensity?: number;
    /** sRGB, from 0 to 1. */
    color?: Vec3;
    range?: number;
    angle?: number;
    spread?: number;
    softness?: number;
    height?: number;
    elevation?: number;
    body?: number;
}

export interface BoardOptions {
    /** Keeps the board in the browser under this name, as it is drawn. Only one view can have it open. */
    name?: string;
    /** A .wickboard to start from. A name that is in use already is refused. */
    file?: Blob;
}

export type Tool = "pen" | "highlighter" | "wall" | "light" | "eraser" | "part-eraser" | "select" | "hand";
export type Edit =
    | "undo"
    | "redo"
    | "finish"
    | "cancel"
    | "select-all"
    | "delete"
    | "zoom-to-fit"
    | "reset-zoom"
    | "switch-light";

export interface BoardState {
    tool: Tool;
    /** As "#rrggbb". */
    color: string;
    width: number;
    strokes: number;
    selected: number;
    canUndo: boolean;
    canRedo: boolean;
    isLit: boolean;
    /** The browser has every change. Always false for a board with no name. */
    isSaved: boolean;
}

/** It lasts until its view shows something else. */
export interface Board {
    /** The view's "board" event tells when it changes. */
    readonly state: BoardState;
    /** Each tool keeps its own colour and width. */
    set(choice: { tool?: Tool; color?: string; width?: number }): Promise<void>;
    do(edit: Edit): Promise<void>;
    /** A .wickboard file, with the history. */
    file(): Promise<Blob>;
}

/** The names of the boards that this site keeps in the browser. */
export function listBoards(): Promise<string[]>;
/** Fails for a board that is open. */
export function deleteBoard(name: string): Promise<void>;
