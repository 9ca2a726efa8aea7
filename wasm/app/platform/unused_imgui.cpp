// Dear ImGui's recovery from errors ends any table, tab bar, tree or menu that was left open, which keeps all their
// code in the app, though it begins none. The linker sends those calls here (--wrap).

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker chooses these names.
extern "C" {
void __wrap__ZN5ImGui8EndTableEv() {}
void __wrap__ZN5ImGui9EndTabBarEv() {}
void __wrap__ZN5ImGui7TreePopEv() {}
void __wrap__ZN5ImGui10EndMenuBarEv() {}
void* __wrap__ZN5ImGui14EndMultiSelectEv() { return nullptr; }
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
