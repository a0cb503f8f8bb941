import type { VNode } from 'preact';
import { pageOf } from '../../../paper/render/page.js';
import type { Format } from '../../../workflow/generate/formats.js';
import { sentence } from '../../views/wording.js';
import { faultText } from '../controls/fault.js';
import { More, SelectField, TextField, Tick } from '../controls/fields.js';
import type { Printing } from './order.js';

const ABOUT: Readonly<Record<Format, readonly [name: string, help: string]>> = {
  pdf: ['PDF', 'With print.pdf: the whole class, ready to print'],
  html: ['Web pages', 'For phones and screen readers'],
  docx: ['Word', 'To edit'],
  tex: ['LaTeX', 'To edit'],
  md: ['Markdown', 'Plain text'],
};

const ALL_FORMATS = Object.keys(ABOUT) as readonly Format[];

export function urlFault(url: string): string | undefined {
  try {
    return void pageOf({ url: url.trim() || undefined });
  } catch (error) {
    return sentence(faultText(error));
  }
}

interface PrintingProps {
  readonly printing: Printing;
  readonly onChange: (change: Partial<Printing>) => void;
  /** Only practice sheets themselves link to the practice page. */
  readonly isPractice: boolean;
  /** The formats that a class has already, which are always kept up to date. */
  readonly held?: readonly Format[];
}

export function PrintingFields({ printing, onChange, isPractice, held = [] }: PrintingProps): VNode {
  const { formats, paper, largePrint, url } = printing;
  return (
    <>
      <fieldset class="formats">
        <legend>Each sheet, and its worked solutions, as</legend>
        {ALL_FORMATS.map((format) => (
          <Tick
            label={ABOUT[format][0]}
            help={held.includes(format) ? 'Already made, so kept up to date' : ABOUT[format][1]}
            isDisabled={held.includes(format)}
            value={formats.includes(format)}
            onChange={(isOn) =>
              onChange({
                formats: ALL_FORMATS.filter((each) => (each === format ? isOn : formats.includes(each))),
              })
            }
          />
        ))}
      </fieldset>
      <More summary="Paper size and print" isInUse={paper !== 'a4' || largePrint || url !== ''}>
        <div class="fields">
          <SelectField
            label="Paper size"
            value={paper}
            onChange={(paper) => onChange({ paper })}
            options={[
              ['a4', 'A4'],
              ['letter', 'US letter'],
            ]}
          />
          <TextField
            label="Where you will publish the practice page"
            placeholder="https://example.org/practice.html"
            help={
              isPractice
                ? 'If you give this, each question gets a QR code.'
                : 'If you give this, feedback links to more questions.'
            }
            value={url}
            fault={urlFault(url)}
            onChange={(url) => onChange({ url })}
          />
        </div>
        <Tick
          label="Large print for everyone"
          help="For one student, put yes in a roster column headed “large print”."
          value={largePrint}
          onChange={(largePrint) => onChange({ largePrint })}
        />
      </More>
    </>
  );
}
