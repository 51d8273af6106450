import type { Vendor } from '../../report/finding.js';
import type { Kind } from '../../report/kinds.js';

/** One error code of a vendor's API. */
export interface Status {
  /** In full, such as cudaErrorIllegalAddress. */
  name: string;
  number?: number;
  /** What the library's own error-to-string function prints. */
  message?: string;
  /** Absent for a status that healthy programs meet and handle. */
  kind?: Kind;
  /** Its number before CUDA 10.1, which may now belong to another status. */
  legacyNumber?: number;
}

export interface StatusFamily {
  library: string;
  /** Absent where several vendors implement the API. */
  vendor?: Vendor;
  /** What each name starts with. */
  prefix: string;
  statuses: Status[];
}

/** Builds a family from lists of `NAME=NUMBER`, as a C header would give them but without the prefix. */
export function family(
  identity: Omit<StatusFamily, 'statuses'>,
  table: Partial<Record<Kind | 'routine', string>>,
  messages: Record<number, string> = {},
): StatusFamily {
  const statuses = Object.entries(table).flatMap(([heading, list]) =>
    list
      .trim()
      .split(/\s+/)
      .map((entry) => {
        const [name, digits] = entry.split('=');
        const kind = heading === 'routine' ? undefined : (heading as Kind);
        const number = Number(digits);
        return {
          name: identity.prefix + name,
          number,
          message: messages[number],
          kind,
        };
      }),
  );
  return { ...identity, statuses };
}

/** A family that keeps the names of others under its own prefix, though not always their numbers. */
export function renamed(identity: Omit<StatusFamily, 'statuses'>, originals: StatusFamily[]): StatusFamily {
  const kinds = new Map(
    originals.flatMap(({ prefix, statuses }) =>
      statuses.map(({ name, kind }) => [name.replace(prefix, identity.prefix), kind]),
    ),
  );
  return { ...identity, statuses: [...kinds].map(([name, kind]) => ({ name, kind })) };
}
