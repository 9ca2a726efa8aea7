import { gridAdvice, withImage } from "../shared/uvtt.ts";
import { saveFile } from "./saving.tsx";

async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  // Safari holds on to a canvas's memory for as long as it has a size.
  canvas.width = 0;
  if (!png) throw new Error("the browser could not draw a picture so large. Choose fewer pixels to a square");
  return png;
}

export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*?,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** iOS draws nothing on a large canvas, and other phones run out of memory. Neither can be asked without harm. */
export const hasLargeCanvas = (): boolean => !matchMedia("(pointer: coarse)").matches;

/** Gives whatever the referee must know in order to use it. */
export async function savePicture(name: string, svg: string, uvtt: string): Promise<string> {
  const png = await pngOf(svg);
  // With the type of JSON, some browsers would add to the name's ending.
  if (uvtt) saveFile(name, "application/octet-stream", withImage(uvtt, await base64Of(png)));
  else saveFile(name, png.type, png);
  return gridAdvice(uvtt);
}
