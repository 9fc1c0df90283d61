#include "hosts/web/web_host.h"

#include "hosts/web/page.h"
#include "text/json.h"
#include "text/words.h"

namespace quartet {
namespace {

constexpr int no_reply = -1;
constexpr int failed = -2;

}  // namespace

std::string take_reply() {
  std::string reply(page_take_reply(nullptr, 0), '\0');
  page_take_reply(reply.data(), static_cast<int>(reply.size()));
  return reply;
}

bool WebHost::may_delete_files() const { return page_may_delete_files(); }

std::int64_t WebHost::unix_time() const { return static_cast<std::int64_t>(page_now()); }

std::chrono::microseconds WebHost::uptime() const {
  return std::chrono::microseconds(static_cast<std::int64_t>(1000 * page_uptime()));
}

Result<std::string> WebHost::export_file(const std::string& name, std::string_view bytes) {
  page_download(name.c_str(), bytes.data(), static_cast<int>(bytes.size()));
  return name;
}

void WebHost::ask_for_file(bool wants_folder) { page_ask_for_file(wants_folder); }

std::string WebHost::local_time(std::int64_t date) const {
  page_local_time(static_cast<double>(date));
  return take_reply();
}

std::vector<std::string> WebHost::preferred_languages() const {
  page_languages();
  const std::string codes = first_language_ + ' ' + take_reply();
  const auto words = split_words(codes);
  return {words.begin(), words.end()};
}

bool WebHost::prefers_reduced_motion() const { return page_prefers_reduced_motion(); }

void WebHost::set_typing(bool typing) {
  if (!typing) page_stop_asking();
}

std::string WebHost::site_address() const {
  page_site_address();
  return take_reply();
}

Result<Handover> WebHost::share(const std::string& text) {
  page_share(text.c_str());
  return Handover::under_way;
}

std::optional<std::string> WebHost::read_clipboard() {
  page_ask_for_clipboard();
  return std::nullopt;
}

bool WebHost::ask_for_text(const TextRequest& request) {
  const Json json{{"label", request.label},
                  {"text", request.text},
                  {"longest", request.longest},
                  {"done", request.done_label},
                  {"cancel", request.cancel_label}};
  page_ask_for_text(json.dump().c_str());
  return true;
}

bool WebHost::fullscreen() const { return page_is_fullscreen(); }

void WebHost::set_fullscreen(bool fullscreen) { page_set_fullscreen(fullscreen); }

Result<std::optional<std::string>> WebHost::read(const std::string& name) {
  if (page_read_file(name.c_str()) == no_reply) return std::optional<std::string>();
  return std::optional(take_reply());
}

Result<> WebHost::write(const std::string& name, std::string_view bytes) {
  if (page_write_file(name.c_str(), bytes.data(), static_cast<int>(bytes.size())) != failed)
    return {};
  return fail(ErrorKind::unwritable, "cannot be written: {}", take_reply());
}

void WebHost::remove(const std::string& name) { page_remove_file(name.c_str()); }

std::vector<std::string> WebHost::list(const std::string& folder, std::string_view ending) {
  page_list_files(folder.c_str());
  auto names = Json::parse(take_reply()).get<std::vector<std::string>>();
  std::erase_if(names, [&](const std::string& name) { return !name.ends_with(ending); });
  std::ranges::sort(names);
  return names;
}

}  // namespace quartet
