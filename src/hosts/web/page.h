#pragma once

namespace quartet {

// The functions that the WebAssembly module imports from the page; web/src/imports.ts implements
// them. In a desktop build, which only the linter makes of this file, they are ordinary
// declarations.

#ifdef __wasm__
#define QUARTET_FROM_PAGE(name) \
  extern "C" __attribute__((import_module("page"), import_name(#name)))
#define QUARTET_FOR_PAGE(name) extern "C" __attribute__((export_name(#name)))
#else
#define QUARTET_FROM_PAGE(name) extern "C"
#define QUARTET_FOR_PAGE(name) extern "C"
#endif

/// Strings are passed as zero-terminated UTF-8. A call that has a string to return stores it for
/// `page_take_reply` and returns 0. It returns -1 if there is no reply, or -2 on failure, with the
/// error message as the reply.
QUARTET_FROM_PAGE(read_file) int page_read_file(const char* name);
QUARTET_FROM_PAGE(write_file) int page_write_file(const char* name, const char* bytes, int size);
/// The reply is a JSON list.
QUARTET_FROM_PAGE(list_files) int page_list_files(const char* folder);
QUARTET_FROM_PAGE(local_time) int page_local_time(double unix_time);
/// The reply is a list separated by spaces.
QUARTET_FROM_PAGE(languages) int page_languages();
QUARTET_FROM_PAGE(site_address) int page_site_address();

/// The page holds each file that was dropped or chosen under a number, until it is released.
QUARTET_FROM_PAGE(read_dropped) int page_read_dropped(int number);
QUARTET_FROM_PAGE(release_dropped) void page_release_dropped(int number);
/// Copies as much of the reply as fits, and returns its whole length.
QUARTET_FROM_PAGE(take_reply) int page_take_reply(char* bytes, int room);

QUARTET_FROM_PAGE(remove_file) void page_remove_file(const char* name);
QUARTET_FROM_PAGE(download) void page_download(const char* name, const char* bytes, int size);
QUARTET_FROM_PAGE(ask_for_file) void page_ask_for_file(bool wants_folder);
QUARTET_FROM_PAGE(share) void page_share(const char* text);
QUARTET_FROM_PAGE(ask_for_clipboard) void page_ask_for_clipboard();
/// `request` is a `TextRequest`, as a JSON object.
QUARTET_FROM_PAGE(ask_for_text) void page_ask_for_text(const char* request);
QUARTET_FROM_PAGE(stop_asking) void page_stop_asking();
QUARTET_FROM_PAGE(now) double page_now();
/// The uptime is in milliseconds.
QUARTET_FROM_PAGE(uptime) double page_uptime();
QUARTET_FROM_PAGE(may_delete_files) bool page_may_delete_files();
QUARTET_FROM_PAGE(prefers_reduced_motion) bool page_prefers_reduced_motion();
QUARTET_FROM_PAGE(is_fullscreen) bool page_is_fullscreen();
QUARTET_FROM_PAGE(set_fullscreen) void page_set_fullscreen(bool fullscreen);

}  // namespace quartet
