// A real text field, as only that brings up a phone's own keyboard.

import { whenAllowed } from "./gesture.js";
import type { Program } from "./program.js";

interface TextRequest {
  label: string;
  text: string;
  longest: number;
  done: string;
  cancel: string;
}

const dialog = document.getElementById("text-form") as HTMLDialogElement;
const input = dialog.querySelector("input") as HTMLInputElement;

function setText(selector: string, text: string): void {
  (dialog.querySelector(selector) as HTMLElement).textContent = text;
}

/** Keeps the keys and touches that are meant for the form from the program. */
export function keepInputIn(form: HTMLDialogElement): void {
  for (const type of [
    "keydown",
    "keyup",
    "pointerdown",
    "pointerup",
    "paste",
    "selectstart",
    "contextmenu",
  ]) {
    form.addEventListener(type, (event) => event.stopPropagation());
  }
  // The tap or click that opened the form would go on to take the focus from its field.
  const dropClick = (event: Event) => {
    if (form.open && !form.contains(event.target as Node)) event.preventDefault();
  };
  for (const type of ["touchend", "mousedown"])
    addEventListener(type, dropClick, { passive: false });
}

export function askForText(request: TextRequest): void {
  setText("span", request.label);
  setText("[value=done]", request.done);
  setText("[value=cancel]", request.cancel);
  Object.assign(input, { value: request.text, maxLength: request.longest });
  whenAllowed(() => {
    if (!dialog.open) dialog.showModal();
    input.focus();
    input.select();
  });
}

export function stopAsking(): void {
  dialog.close();
}

export function listenToTextForm({ exports, strings }: Program): void {
  // The program closes the form, or asks for its next field while the keyboard stays up.
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    strings.offer(input.value);
    exports.answer(event.submitter?.getAttribute("value") !== "cancel");
  });
  dialog.addEventListener("cancel", () => exports.answer(false));
  keepInputIn(dialog);
}
