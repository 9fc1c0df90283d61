#pragma once

namespace quartet {

// What the page gives the WebAssembly module: web/src/imports.ts has the other side.
// Compiled for the desktop, which only the linter does, these are ordinary declarations.

#ifdef __wasm__
#define QUARTET_FROM_PAGE(name) \
  extern "C" __attribute__((import_module("page"), import_name(#name)))
#define QUARTET_FOR_PAGE(name) extern "C" __attribute__((export_name(#name)))
#else
#define QUARTET_FROM_PAGE(name) extern "C"
#define QUARTET_FOR_PAGE(name) extern "C"
#endif

/// Text crosses as UTF-8 with a zero at its end. These calls leave a reply for `page_take_reply`,
/// and return 0; or -1 for none, or -2 for a failure whose cause is the reply.
QUARTET_FROM_PAGE(read_file) int page_read_file(const char* name);
QUARTET_FROM_PAGE(write_file) int page_write_file(const char* name, const char* text);
/// As a JSON list.
QUARTET_FROM_PAGE(list_files) int page_list_files(const char* folder);
QUARTET_FROM_PAGE(local_time) int page_local_time(double unix_time);
/// Separated by spaces.
QUARTET_FROM_PAGE(languages) int page_languages();

/// Copies as much of the reply as fits, and returns its whole length.
QUARTET_FROM_PAGE(take_reply) int page_take_reply(char* bytes, int room);

QUARTET_FROM_PAGE(remove_file) void page_remove_file(const char* name);
QUARTET_FROM_PAGE(download) void page_download(const char* name, const char* text);
QUARTET_FROM_PAGE(ask_for_file) void page_ask_for_file();
QUARTET_FROM_PAGE(now) double page_now();
/// In milliseconds.
QUARTET_FROM_PAGE(uptime) double page_uptime();
QUARTET_FROM_PAGE(is_fullscreen) bool page_is_fullscreen();
QUARTET_FROM_PAGE(set_fullscreen) void page_set_fullscreen(bool fullscreen);

}  // namespace quartet
