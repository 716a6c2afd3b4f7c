package input

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// maxExpansions bounds the cache of sign texts.
const maxExpansions = 256

// prompts caches labels and expanded texts, which are asked for in every frame.
type prompts struct {
	keyName  func(ebiten.Key) string
	learnt   learntLayout
	labels   map[Control]string
	expanded map[string]string
	madeFor  promptContext
}

type promptContext struct {
	bindings Bindings
	device   Device
	unmapped bool
}

func (p *prompts) forget() {
	clear(p.labels)
	clear(p.expanded)
}

func (p *prompts) followLayout(raw *Raw) {
	p.keyName = raw.KeyName
	for _, key := range raw.KeysTyped {
		if p.learnt.learn(key) {
			p.forget()
		}
	}
}

// printedOn gives what the keyboard's layout has on a key, or "".
func (p *prompts) printedOn(key ebiten.Key) string {
	if p.keyName != nil {
		if name := p.keyName(key); name != "" {
			return name
		}
	}
	return p.learnt.name(key)
}

func (d *Devices) freshPrompts() *prompts {
	p := &d.prompts
	if p.labels == nil {
		p.labels, p.expanded = map[Control]string{}, map[string]string{}
	}
	if now := (promptContext{d.Bindings, d.device, d.padInUse.unmapped}); now != p.madeFor {
		p.forget()
		p.madeFor = now
	}
	return p
}

// Label is what is printed on a control: a key's follows the keyboard's layout.
func (d *Devices) Label(control Control) string {
	p := d.freshPrompts()
	label, known := p.labels[control]
	if known {
		return label
	}
	switch {
	case control.device == Keyboard:
		label = p.keyLabel(ebiten.Key(control.code))
	case d.padInUse.unmapped && !slices.Contains(hatOrder[:], PadButton(control.code)), control.code >= len(standardButtons):
		label = "Button " + strconv.Itoa(control.code+1)
	default:
		label = standardButtons[control.code].label
	}
	p.labels[control] = label
	return label
}

var keyLabels = map[ebiten.Key]string{
	ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→", ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓",
	ebiten.KeyEscape: "Esc", ebiten.KeySpace: "Space", ebiten.KeyContextMenu: "Menu", ebiten.KeyIntlBackslash: "<",
	ebiten.KeyShiftLeft: "Shift", ebiten.KeyShiftRight: "R Shift", ebiten.KeyControlLeft: "Ctrl", ebiten.KeyControlRight: "R Ctrl",
	ebiten.KeyAltLeft: "Alt", ebiten.KeyAltRight: "R Alt", ebiten.KeyMetaLeft: "Meta", ebiten.KeyMetaRight: "R Meta",
	ebiten.KeyBackquote: "`", ebiten.KeyBackslash: `\`, ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]",
	ebiten.KeyComma: ",", ebiten.KeyPeriod: ".", ebiten.KeySlash: "/", ebiten.KeySemicolon: ";", ebiten.KeyQuote: "'",
	ebiten.KeyMinus: "-", ebiten.KeyEqual: "=",
}

func (p *prompts) keyLabel(key ebiten.Key) string {
	if name, onNumpad := strings.CutPrefix(key.String(), "Numpad"); onNumpad {
		return "Num " + name
	}
	// The font ends with Latin-1. Keyboards for other scripts carry the Latin letters as well.
	name := strings.ToUpper(strings.TrimSpace(p.printedOn(key)))
	if name != "" && !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxLatin1 }) {
		return name
	}
	if label, ok := keyLabels[key]; ok {
		return label
	}
	return strings.TrimPrefix(key.String(), "Digit")
}

// Prompt names what to press for an action on the device in use.
func (d *Devices) Prompt(action Action) string {
	switch {
	case d.device == Touch, d.device == Pad && action <= Down: // a stick always steers
		return actionTable[action].touchLabel
	case d.device == Pad:
		return d.Label(d.Bindings.Of(action, Pad)[0])
	}
	return d.Label(d.Bindings.Of(action, Keyboard)[0])
}

// Expand replaces each placeholder in a text with its prompt in square brackets: an action's name, as
// in {jump}, or one of the menus' {confirm}, {back} and {reset}. Anything else stays as it is.
func (d *Devices) Expand(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	p := d.freshPrompts()
	if expanded, known := p.expanded[text]; known {
		return expanded
	}
	pieces := strings.Split(text, "{")
	for i, piece := range pieces[1:] {
		name, rest, closed := strings.Cut(piece, "}")
		if prompt := d.promptNamed(name); closed && prompt != "" {
			pieces[i+1] = "[" + prompt + "]" + rest
		} else {
			pieces[i+1] = "{" + piece
		}
	}
	if len(p.expanded) == maxExpansions {
		clear(p.expanded)
	}
	p.expanded[text] = strings.Join(pieces, "")
	return p.expanded[text]
}

func (d *Devices) promptNamed(name string) string {
	name = strings.ToLower(strings.TrimSpace(name))
	for action := range ActionCount {
		if name == action.String() {
			return d.Prompt(action)
		}
	}
	for _, fixed := range [...]struct {
		name, touch string
		key         ebiten.Key
		button      PadButton
	}{
		{"confirm", "Tap", ebiten.KeyEnter, PadSouth},
		{"back", "Back", ebiten.KeyEscape, PadEast},
		{"reset", "Reset", ebiten.KeyBackspace, PadNorth},
	} {
		switch {
		case name != fixed.name:
		case d.device == Touch:
			return fixed.touch
		case d.device == Pad:
			return d.Label(Button(fixed.button))
		default:
			return d.Label(Key(fixed.key))
		}
	}
	return ""
}
