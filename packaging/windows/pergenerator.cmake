# CPack reads this once for each kind of package.
if(CPACK_GENERATOR STREQUAL "NSIS")
    set(CPACK_PACKAGE_FILE_NAME "tercet-${CPACK_PACKAGE_VERSION}-setup")
else()
    set(CPACK_PACKAGE_FILE_NAME "tercet-${CPACK_PACKAGE_VERSION}-windows")
endif()
