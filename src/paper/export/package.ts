import { InputError } from '../../core/message/input-error.js';
import { counted } from '../../core/message/phrase.js';
import { type ZippedFile, zipOf } from '../render/zip.js';
import { element, XML_DECLARATION } from './xml.js';

export interface Resource {
  readonly identifier: string;
  readonly type: string;
  /** The resource's own file first. */
  readonly files: readonly ZippedFile[];
  /** The identifiers of those that it refers to. */
  readonly needs?: readonly string[];
}

/** The most that a zip can list. */
const MOST_FILES = 65_535;

function resourceXml({ identifier, type, files, needs = [] }: Resource): string {
  return element(
    'resource',
    { identifier, type, href: files[0]?.[0] },
    ...files.map(([href]) => element('file', { href })),
    ...needs.map((identifierref) => element('dependency', { identifierref })),
  );
}

/** An IMS content package: a zip of the resources and their manifest. */
export function contentPackage(schema: string, version: string, resources: readonly Resource[]): Uint8Array {
  const manifest = element(
    'manifest',
    { xmlns: 'http://www.imsglobal.org/xsd/imscp_v1p1', identifier: `manifest_${resources[0]?.identifier}` },
    `<metadata><schema>${schema}</schema><schemaversion>${version}</schemaversion></metadata><organizations/>`,
    element('resources', {}, resources.map(resourceXml).join('\n')),
  );
  const files = new Map<string, ZippedFile[1]>([
    ['imsmanifest.xml', XML_DECLARATION + manifest],
    ...resources.flatMap((r) => r.files),
  ]);
  if (files.size > MOST_FILES)
    throw new InputError(`the package is past the limit of ${counted(MOST_FILES, 'file')}; lower the count`);
  return zipOf(files);
}
