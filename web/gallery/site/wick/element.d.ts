// For tsc only: the build puts the package in this folder.
export * from "../../../types/element.js";
