/** Stops a phone's keyboard from correcting what is typed. */
export const literalTyping = {
  autoCapitalize: 'none',
  autoComplete: 'off',
  autoCorrect: 'off',
  spellCheck: false,
} as const;

/** Some keyboards curl quotes and join dashes whatever they are told. */
export function straighten(text: string) {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/—/g, '--').replace(/–/g, '-');
}
