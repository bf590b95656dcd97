// Shows the shader's text. The disc itself needs only the element.
import { element, fetchText, find, messageOf } from "./page.js";

find("#source", HTMLElement).textContent = await fetchText(element.src).catch(messageOf);
