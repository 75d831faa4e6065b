import { encode } from 'uqr';

/** The bytes that the largest QR code holds. */
const CAPACITY = 2953;
/** 97 squares a side: between three and four pixels each, on a phone. */
const FINEST_COARSE_VERSION = 20;

export interface QrCode {
  /** Squares a side, with the border. */
  readonly size: number;
  /** The dark squares, as an SVG path. */
  readonly path: string;
  readonly isCoarse: boolean;
}

/** Undefined for an address that no QR code can hold. */
export function qrCode(url: string): QrCode | undefined {
  if (url.length > CAPACITY) return undefined;
  const { size, data, version } = encode(url, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join(''), isCoarse: version <= FINEST_COARSE_VERSION };
}
