#include "text/zip.h"

#include <unzip.h>

#include <algorithm>
#include <array>
#include <memory>

#include "text/dos_text.h"
#include "text/unicode.h"

namespace quartet {
namespace {

// An archive in memory, which minizip reads through these functions as if it were a file.
class Archive {
 public:
  explicit Archive(std::string bytes) : bytes_(std::move(bytes)) {
    zlib_filefunc64_def functions{
        .zopen64_file = [](void* self, const void* /*name*/, int /*mode*/) { return self; },
        .zread_file = read,
        .ztell64_file = [](void* self, void* /*file*/) { return of(self).position_; },
        .zseek64_file = seek,
        .zclose_file = [](void* /*self*/, void* /*file*/) { return 0; },
        .zerror_file = [](void* /*self*/, void* /*file*/) { return 0; },
        .opaque = this};
    handle_ = unzOpen2_64("", &functions);
  }
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;
  ~Archive() { unzClose(handle_); }

  /// Null if the archive is damaged.
  unzFile handle() const { return handle_; }

 private:
  static Archive& of(void* self) { return *static_cast<Archive*>(self); }

  static uLong read(void* self, void* /*file*/, void* buffer, uLong size) {
    Archive& archive = of(self);
    const std::size_t count = archive.bytes_.copy(static_cast<char*>(buffer), size,
                                                  static_cast<std::size_t>(archive.position_));
    archive.position_ += count;
    return static_cast<uLong>(count);
  }

  static long seek(void* self, void* /*file*/, ZPOS64_T offset, int origin) {
    Archive& archive = of(self);
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += archive.position_;
    if (origin == ZLIB_FILEFUNC_SEEK_END) offset += archive.bytes_.size();
    if (offset > archive.bytes_.size()) return -1;
    archive.position_ = offset;
    return 0;
  }

  std::string bytes_;
  ZPOS64_T position_ = 0;
  unzFile handle_ = nullptr;
};

Result<std::string> unzip(unzFile zip, unz64_file_pos place, const unz_file_info64& entry) {
  constexpr uLong encrypted_flag = 1;
  if ((entry.flag & encrypted_flag) != 0) return fail("it is locked with a password");
  if (entry.compression_method != 0 && entry.compression_method != Z_DEFLATED)
    return fail("it is packed by another method than Deflate; unpack the archive first");

  std::string bytes(static_cast<std::size_t>(entry.uncompressed_size), '\0');
  const bool is_read = unzGoToFilePos64(zip, &place) == UNZ_OK &&
                       unzOpenCurrentFile(zip) == UNZ_OK &&
                       unzReadCurrentFile(zip, bytes.data(), static_cast<unsigned>(bytes.size())) ==
                           std::ssize(bytes);
  // Closing compares the checksum.
  if (unzCloseCurrentFile(zip) != UNZ_OK || !is_read) return fail("it is damaged in the archive");
  return bytes;
}

// Archives from DOS and Windows have names in a code page, and some have backslashes.
std::string name_in_zip(std::string name) {
  std::ranges::replace(name, '\\', '/');
  return printable(check_utf8(name) ? name : from_dos(name));
}

}  // namespace

bool is_zip(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

Result<LazyFiles> files_in_zip(TextFile zip, std::uint64_t& room) {
  if (zip.bytes.size() > max_zip_bytes)
    return fail("{}: the archive is larger than the limit of 176 MiB", zip.name);
  const auto archive = std::make_shared<Archive>(std::move(zip.bytes));
  unzFile handle = archive->handle();

  LazyFiles files;
  std::uint64_t room_left = room;
  int status = unzGoToFirstFile(handle);
  for (; status == UNZ_OK; status = unzGoToNextFile(handle)) {
    unz_file_info64 entry{};
    unz64_file_pos place{};
    std::array<char, 1024> name{};
    unzGetCurrentFileInfo64(handle, &entry, name.data(), name.size() - 1, nullptr, 0, nullptr, 0);
    unzGetFilePos64(handle, &place);

    if (files.size() == max_files_at_once) return too_many_files(zip.name);
    if (entry.uncompressed_size > room_left)
      return fail("{}: unpacked, it would pass the limit of 512 MiB", zip.name);
    room_left -= entry.uncompressed_size;
    files.push_back({zip.name + '/' + name_in_zip(name.data()), entry.uncompressed_size,
                     [archive, place, entry] { return unzip(archive->handle(), place, entry); }});
  }
  if (status != UNZ_END_OF_LIST_OF_FILE)
    return fail("{}: the archive is empty, damaged or cut short", zip.name);

  std::erase_if(files, [](const LazyFile& file) { return file.name.ends_with('/'); });
  room = room_left;
  return files;
}

}  // namespace quartet
