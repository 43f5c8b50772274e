/** Prepares a class whose instances are plain data for the tools that look at them. */
export function markAsValue(kind: { prototype: object }, name: string): void {
  // The bundler shortens every name, and `console.log` would show that.
  Object.defineProperty(kind, "name", { value: name });
  // Immer drafts an instance of a class only if it has this.
  Object.defineProperty(kind.prototype, Symbol.for("immer-draftable"), { value: true });
}
