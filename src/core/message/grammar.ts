export function regularPlural(noun: string): string {
  return /[^aeiou]y$/.test(noun)
    ? `${noun.slice(0, -1)}ies`
    : /(s|x|z|ch|sh)$/.test(noun)
      ? `${noun}es`
      : `${noun}s`;
}

/** By sound, as far as spelling tells: "an hour", "a user", "an X-ray", "an 80". */
export function article(noun: string): string {
  if (/^[A-Z]([A-Z\d-]|$)/.test(noun)) return /^[AEFHILMNORSX]/.test(noun) ? 'an' : 'a';
  if (/^(uni(?![mnd])|us[eau]|ut[ei]|ur[ai]|eu|one\b|once)/i.test(noun)) return 'a';
  return /^([aeiou8]|hour|hono|hones|heir|x-|1[18](?!\d))/i.test(noun) ? 'an' : 'a';
}
