export function absolute(x: bigint): bigint {
  return x < 0n ? -x : x;
}

const powers: bigint[] = [];

/** Remembered, since every result of a formula is compared with a power of ten that has a thousand digits. */
export function tenTo(power: number): bigint {
  return (powers[power] ??= 10n ** BigInt(power));
}
