// Gets a line of text out of the page.

import { toast } from "./toast.js";
import { say } from "./words.js";

/**
 * Offers an element's text to other apps on a phone, and copies it elsewhere.
 * @param {HTMLElement} element
 */
export async function shareText(element) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copyText(element);
  try {
    await navigator.share({ text: element.textContent ?? "" });
  } catch (error) {
    const declined = error instanceof DOMException && error.name === "AbortError";
    if (!declined) await copyText(element);
  }
}

/**
 * Copies an element's text, or selects it where there is no clipboard, as under plain HTTP.
 * @param {HTMLElement} element
 */
export async function copyText(element) {
  try {
    await navigator.clipboard.writeText(element.textContent ?? "");
    toast(say("Copied to the clipboard."));
  } catch {
    getSelection()?.selectAllChildren(element);
    toast(say("The text is selected: copy it from there."));
  }
}
