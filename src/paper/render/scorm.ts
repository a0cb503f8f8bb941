import { escapeXml } from './escape-xml.js';
import { zipOf } from './zip.js';

/**
 * A SCORM 1.2 package of one page. An LMS files each student's data under the item's identifier, so the identifiers
 * never change: a package that replaces another then finds what that one saved.
 */
export function scormPackage(title: string, html: string): Uint8Array {
  // The standard's schema allows a title 200 characters.
  const shown = escapeXml(Array.from(title).slice(0, 200).join(''));
  const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="markscheme" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="markscheme-organization">
    <organization identifier="markscheme-organization">
      <title>${shown}</title>
      <item identifier="markscheme-item" identifierref="markscheme-page" isvisible="true">
        <title>${shown}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="markscheme-page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
  return zipOf([
    ['imsmanifest.xml', manifest],
    // The page may ask the LMS for its own address, to learn whether work is reaching it.
    ['index.html', html.replace("default-src 'none';", "$& connect-src 'self';")],
  ]);
}
