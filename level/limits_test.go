package level_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"runtime"
	"strings"
	"testing"

	"github.com/coyote/coyote/level"
)

// pngHeader is the start of a picture of any size.
func pngHeader(width, height uint32) string {
	file := []byte(blankPNG(1, 1))
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return string(file)
}

func nested(opening, closing string, depth int) string {
	return strings.Repeat(opening, depth) + strings.Repeat(closing, depth)
}

func withImages(count int, side uint32) folder {
	files := room16()
	for i := range count {
		name := fmt.Sprint(i, ".png")
		files.replace("map.tmx", "</map>", `<imagelayer><image source="`+name+`"/></imagelayer></map>`)[name] = pngHeader(side, side)
	}
	return files
}

func templateChain(length int) folder {
	files := room16(objects(`<object template="0.tx"/>`))
	for i := range length {
		files[fmt.Sprint(i, ".tx")] = fmt.Sprintf(`<template><object template="%d.tx"/></template>`, i+1)
	}
	return files.replace(fmt.Sprint(length-1, ".tx"), "template=", "name=")
}

func chunkAt(x int) folder {
	return room16(fmt.Sprintf(`<layer><data encoding="csv"><chunk x="%d" width="1" height="1">1</chunk></data></layer>`, x))
}

const classProperty, classPropertyEnd = `<properties><property type="class">`, `</property></properties>`

func TestEachLimitRefusesByNameWithLittleMemory(t *testing.T) {
	const garbage = `<data encoding="base64">never decoded</data>`
	zigzag := make([]string, 6000)
	for i := range zigzag {
		zigzag[i] = fmt.Sprintf("%d,%d", i%2*7000+i, i)
	}
	for name, c := range map[string]struct {
		files func() folder
		want  string
	}{
		"cells": {func() folder {
			return room16(strings.Repeat(`<layer width="3000" height="3000">`+garbage+`</layer>`, 2))
		}, "16 million cells"},
		"chunks": {func() folder {
			return jsonRoom(`"layers":[{"type":"tilelayer","chunks":[{"width":4001,"height":4000,"data":""}]}]`)
		}, "16 million cells"},
		"cells past any integer": {func() folder { return room16(`<layer width="4294967296" height="4294967296">` + garbage + `</layer>`) }, "16 million cells"},
		"cells once unpacked": {func() folder {
			return room16(`<layer width="1" height="1"><data encoding="base64" compression="zstd">` + packed("zstd", make([]uint32, 16_000_001)...) + `</data></layer>`)
		}, "16 million cells"},
		"a wide map":    {func() folder { return room16().replace("map.tmx", `width="20"`, `width="65537"`) }, "65,536 tiles"},
		"a far chunk":   {func() folder { return chunkAt(-65537) }, "65,536 tiles"},
		"a far object":  {func() folder { return room16(objects(`<object x="1048577"/>`)) }, "65,536 tiles"},
		"a far point":   {func() folder { return room16(objects(`<object><polyline points="0,0 0,1e300"/></object>`)) }, "65,536 tiles"},
		"a far layer":   {func() folder { return room16(tiles(`offsety="-2e6"`, nil)) }, "65,536 tiles"},
		"objects":       {func() folder { return room16(objects(strings.Repeat(`<object/>`, 100_001))) }, "100,000 objects"},
		"moving things": {func() folder { return room16(objects(strings.Repeat(`<object class="beetle"/>`, 1025))) }, "1,024 moving things"},
		"groups":        {func() folder { return room16(nested("<group>", "</group>", 33)) }, "groups are nested deeper than the limit of 32"},
		"JSON groups": {func() folder {
			return jsonRoom(`"layers":[` + nested(`{"type":"group","layers":[`, "]}", 20_000) + `]`)
		}, "limit of 32"},
		"properties":       {func() folder { return room16(nested(classProperty, classPropertyEnd, 33)) }, "properties are nested deeper than the limit of 32"},
		"JSON lists":       {func() folder { return jsonRoom(`"properties":[{"value":` + nested("[", "]", 33) + `}]`) }, "limit of 32"},
		"other elements":   {func() folder { return room16(nested("<a>", "</a>", 100_000)) }, "limit of 32"},
		"references":       {func() folder { return templateChain(33) }, "limit of 32"},
		"a circle of them": {func() folder { return templateChain(3).replace("1.tx", "2.tx", "0.tx") }, "limit of 32"},
		"one image":        {func() folder { return withImages(1, 8193) }, "8192 × 8192"},
		"all images":       {func() folder { return withImages(4, 8192) }, "256 million px"},
		"layers":           {func() folder { return room16(strings.Repeat("<group/>", 10_001)) }, "10,000 layers"},
		"a list":           {func() folder { return room16("<properties>", strings.Repeat("<property/>", 10_001), "</properties>") }, "10,000 properties"},
		"attributes":       {func() folder { return room16("<a", strings.Repeat(` b=""`, 10_001), "/>") }, "10,000 attributes"},
		"thin tiles":       {func() folder { return room(17, 1) }, "16 to 1"},
		"cutting": {func() folder {
			return room16(objects(`<object class="solid"><polygon points="` + strings.Join(zigzag, " ") + `"/></object>`))
		}, "10 million cuts"},
		"one file": {func() folder { return folder{"map.tmx": strings.Repeat(" ", 64<<20+1)} }, "64 MB"},
	} {
		t.Run(name, func(t *testing.T) {
			open := c.files().open()
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := level.Load("map.tmx", open, level.Options{})
			runtime.ReadMemStats(&after)
			if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "limit") {
				t.Errorf("got %v, want the limit of %s", err, c.want)
			}
			if spent := after.TotalAlloc - before.TotalAlloc; spent > 60<<20 {
				t.Errorf("refusing took %d MB", spent>>20)
			}
		})
	}
}

func TestAMapAtALimitIsAccepted(t *testing.T) {
	for name, files := range map[string]folder{
		"distance":      chunkAt(-65536),
		"objects":       room16(objects(strings.Repeat(`<object/>`, 100_000))),
		"moving things": room16(objects(strings.Repeat(`<object class="beetle"/>`, 1024))),
		"nesting":       room16(strings.Repeat("<group>", 32), nested(classProperty, classPropertyEnd, 32), strings.Repeat("</group>", 32)),
		"references":    templateChain(32),
		"images":        withImages(3, 8192),
	} {
		if _, err := files.load(level.Options{}); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
