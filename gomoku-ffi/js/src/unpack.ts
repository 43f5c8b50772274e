// The module is inlined as printable ASCII. Base64 would do, but it spreads each byte over two
// letters in three different ways, which hides repeats from gzip and costs 18 KB there.

const FIRST_DIGIT = "#".charCodeAt(0);
const DIGITS = 92;

/**
 * A byte is one digit, from "#" to "~". A space before it adds 92, and a "!" twice that.
 *
 * Between two quotation marks, each byte is the step from the byte four places earlier. That turns a
 * table of rising numbers into repeats, which saves 7 KB.
 */
export function unpack(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  let isStepped = false;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit >= FIRST_DIGIT) {
      bytes[length] += unit - FIRST_DIGIT + (isStepped ? bytes[length - 4] : 0);
      length++;
    } else if (text[at] === '"') isStepped = !isStepped;
    else bytes[length] = text[at] === " " ? DIGITS : 2 * DIGITS;
  }
  return bytes.subarray(0, length);
}
