/**
 * In a frame, keys go to the page around it, and scroll that, until the frame has the focus. Safari
 * gives it only on a click, so `request` asks for one for as long as the focus is elsewhere.
 */
export function takeFocus(request: HTMLElement): void {
  if (window.parent === window || matchMedia("(pointer: coarse)").matches) return;
  const follow = () => {
    request.hidden = document.hasFocus();
  };
  for (const type of ["focus", "blur"]) addEventListener(type, follow);
  window.focus();
  follow();
}
