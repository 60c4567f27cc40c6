// Package book makes maze books. It is the whole pipeline, and the one package
// that most programs need:
//
//	recipe -> plan -> generate, solve and score -> order -> lay out -> PDF or SVG
//	                                                 `-> seed archive
//
// Build makes a Book from a Recipe, and Rebuild makes it again from its
// Archive. The package opens no file by itself: it reads through the fs.FS in
// Options and writes to an io.Writer.
package book
