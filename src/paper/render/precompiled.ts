/** The bundled Handlebars layouts, compiled, by `layoutKey`. A bundle has this filled in: see build/compiled.ts. */
export const PRECOMPILED: Readonly<Record<string, TemplateSpecification>> = {};
