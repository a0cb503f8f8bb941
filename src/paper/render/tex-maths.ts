import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';

// Maths is the one place where an author's own TeX reaches the instructor's compiler. Only commands that
// typeset, and that LaTeX has with amsmath, amssymb and cancel, may pass.

const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

const COMMANDS = words(`
  alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa varkappa lambda mu nu xi pi varpi
  rho varrho sigma varsigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi
  Psi Omega ell hbar infty partial nabla emptyset varnothing forall exists nexists neg lnot top bot prime dagger
  checkmark square blacksquare triangle angle aleph imath jmath pounds backslash
  times div cdot pm mp ast star circ bullet cap cup setminus wedge vee land lor oplus otimes odot bmod pmod mod
  le leq leqslant ge geq geqslant ne neq ll gg nleq ngeq nless ngtr approx sim simeq cong equiv propto in notin ni
  subset subseteq subsetneq supset supseteq mid nmid parallel perp prec succ preceq succeq triangleq lesssim
  gtrsim doteq not colon therefore because
  to gets mapsto rightarrow leftarrow leftrightarrow Rightarrow Leftarrow Leftrightarrow longrightarrow
  longleftarrow Longrightarrow Longleftarrow Longleftrightarrow implies impliedby iff uparrow downarrow
  xrightarrow xleftarrow dots ldots cdots vdots ddots
  sum prod int iint bigcup bigcap bigvee bigwedge limits nolimits substack
  log ln lg exp min max sup inf lim arg det dim deg gcd Pr sin cos tan arcsin arccos arctan sinh cosh tanh
  operatorname frac dfrac tfrac cfrac binom dbinom tbinom over choose sqrt
  left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr lvert rvert lVert rVert vert Vert
  langle rangle lfloor rfloor lceil rceil lbrace rbrace lbrack rbrack
  hat widehat bar overline underline tilde widetilde vec dot ddot check breve acute grave overrightarrow
  overbrace underbrace overset underset stackrel boxed cancel phantom hphantom vphantom
  text textrm textbf textit textsf texttt textnormal textbackslash textasciicircum textasciitilde textasciigrave
  mathrm mathbf mathit mathsf mathtt mathbb mathcal mathfrak boldsymbol mathop mathbin mathrel mathord
  displaystyle textstyle scriptstyle quad qquad enspace thinspace hspace hline color textcolor
`);

const ENVIRONMENTS = words(
  'aligned gathered array cases matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix smallmatrix',
);

/** `^^5c` is TeX's other way to write a backslash, and `%` would hide the rest of a line from Temml. */
const TOKEN =
  /\\(?:begin|end)\s*\{(\w+)\}|\\([a-zA-Z]+)|\\[ ,:;!\\{}|%$&#_\n]|(\\.?|\^\^|[%#$\p{Cc}](?<![\n\t]))/gsu;

/** The same TeX on one line, once it is known to do nothing but typeset. */
export function checkedMaths(tex: string): string {
  for (const [token, environment, command, other] of tex.matchAll(TOKEN)) {
    if (other || (command && !COMMANDS.has(command)) || (environment && !ENVIRONMENTS.has(environment))) {
      const mend =
        token === '%' ? 'write \\% for a per cent sign' : 'write it with the usual commands of amsmath';
      throw new InputError(`the TeX ${quoted(tex)} has ${token}, which cannot go in a .tex file; ${mend}`);
    }
  }
  return tex.replace(/\s+/g, ' ');
}
