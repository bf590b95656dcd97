// Where perfect-freehand, a CommonJS module, puts what it exports.
Object.assign(globalThis, { exports: {} });
