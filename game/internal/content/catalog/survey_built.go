package catalog

// builtSurveys are the campaign's, by id. The browser's build replaces this file with one that has them, as a phone is slow to read 48 maps.
var builtSurveys map[string]Survey
