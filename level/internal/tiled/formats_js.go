package tiled

const otherImageFormat = "the browser version reads only PNG"
