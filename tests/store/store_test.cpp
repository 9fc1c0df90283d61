#include "platform/headless_host.h"
#include "store/settings.h"
#include "support/checks.h"

namespace quartet {
namespace {

class StoredSettings : public testing::Test {
 protected:
  MemoryStorage storage;
  std::string& file() { return storage.files["settings.json"]; }
};

TEST_F(StoredSettings, AreTheDefaultsWhenThereIsNoFileAndReadingMakesNone) {
  EXPECT_EQ(must(load_settings(storage)), Settings{});
  EXPECT_THAT(storage.files, IsEmpty());
}

TEST_F(StoredSettings, OfVersionOneOpenWhole) {
  file() = fixture("v1/settings.json");
  EXPECT_EQ(must(load_settings(storage)), (Settings{"tr", 5, 3, true}));
}

TEST_F(StoredSettings, KeepMembersThatThisVersionDoesNotKnow) {
  file() = R"({"format":"quartet-settings","version":1,"theme":"noir"})";
  EXPECT_TRUE(save_settings(storage, {.music_volume = 2}));
  EXPECT_THAT(file(), HasSubstr(R"("theme":"noir")"));
  EXPECT_EQ(must(load_settings(storage)).music_volume, 2);
}

TEST_F(StoredSettings, ResetABadValueAloneAndNameItsLine) {
  file() = R"({"format": "quartet-settings", "version": 1,
    "language": "tr",
    "music_volume": 11,
    "effects_volume": 2,
    "shake": "no",
    "other": {"shake": 1}, "flashing": false})";
  std::vector<Error> errors;
  EXPECT_EQ(must(load_settings(storage, &errors)),
            (Settings{.language = "tr", .effects_volume = 2, .flashing = false}));
  ASSERT_EQ(errors.size(), 2);
  EXPECT_EQ(errors[0].message, "settings.json:3: music_volume is out of range");
  EXPECT_EQ(errors[1].message, "settings.json:5: shake: expected true or false");
}

TEST_F(StoredSettings, KeepTheOtherActionsKeysWhenOneActionsAreBad) {
  file() = R"({"format": "quartet-settings", "version": 1, "controls":
    {"action": ["a", "b", "c"], "keys": [["F"], [4], [5, 6, 7]], "buttons": [[], [], []]}})";
  EXPECT_THAT(must(load_settings(storage)).controls, ElementsAre(Rebinding{"b", {4}}));
}

TEST_F(StoredSettings, OfANewerVersionAreNeverOverwritten) {
  const std::string newer = file() = R"({"format":"quartet-settings","version":99})";
  EXPECT_EQ(load_settings(storage).error().kind, ErrorKind::newer);
  EXPECT_EQ(save_settings(storage, {}).error().kind, ErrorKind::newer);
  EXPECT_EQ(file(), newer);
}

TEST_F(StoredSettings, ThatAreDamagedAndHaveNoCopyAreKeptAsideBeforeANewWrite) {
  for (const std::string damaged :
       {"{\"form", R"({"format":"quartet-settings","version":1,"music_volume":11})"}) {
    file() = damaged;
    storage.remove("settings.json.copy");
    std::vector<Error> errors;
    if (const auto loaded = load_settings(storage, &errors); !loaded)
      errors.push_back(loaded.error());
    EXPECT_THAT(errors, ElementsAre(testing::Field(&Error::kind, ErrorKind::invalid)));
    EXPECT_TRUE(save_settings(storage, {}));
  }
  EXPECT_EQ(storage.files["settings.json.damaged-1"], "{\"form");
  EXPECT_THAT(storage.files["settings.json.damaged-2"], HasSubstr("11"));
}

}  // namespace
}  // namespace quartet
